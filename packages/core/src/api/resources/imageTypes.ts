/** Those that every browser shows. */
export const imageTypes = ['png', 'jpeg', 'gif', 'webp', 'avif', 'svg+xml'].map((type) => `image/${type}`);
