declare module 'virtual:dashloom/iconShapes' {
  const shapes: Record<string, string | undefined>;
  export default shapes;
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
