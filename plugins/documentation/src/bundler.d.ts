declare module 'virtual:dashloom/iconShapes' {
  /** In the order of their names. */
  const batches: { first: string; load: () => Promise<Record<string, string | undefined>> }[];
  export default batches;
}

declare module '*?raw' {
  const text: string;
  export default text;
}

interface ImportMeta {
  glob<Value>(
    pattern: string,
    options: { eager: true; import: 'default'; query?: string; exhaustive?: boolean },
  ): Record<string, Value>;
}
