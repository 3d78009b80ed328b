export interface SampleCourse {
  id: string;
  title: string;
  description: string;
  category: string;
  length: number;
  /** Backticks in a text mark code, and a blank line starts a paragraph. */
  steps: [title: string, text: string, code?: string][];
}
