declare module 'virtual:dashloom/app' {
  const app: Parameters<typeof import('@dashloom/core/internal/shell').startApp>[0];
  export default app;
}
