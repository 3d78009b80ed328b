export default function toFormat3(book: Record<string, unknown>): Record<string, unknown> {
  return { ...book, pages: Number(book.pages) || null };
}
