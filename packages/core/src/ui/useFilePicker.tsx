import { useRef, type ReactElement } from 'react';

export interface FilePickerOptions {
  /** As for a file input. */
  accept?: string;
  multiple?: boolean;
}

export interface FilePicker {
  open: () => void;
  /** Hidden, but it must be rendered. */
  input: ReactElement;
}

/** The browser's dialog for choosing files, behind a button of your own. `onFiles` gets at least one. */
export function useFilePicker(
  onFiles: (files: [File, ...File[]]) => unknown,
  options?: FilePickerOptions,
): FilePicker {
  const ref = useRef<HTMLInputElement>(null);
  const input = (
    <input
      ref={ref}
      hidden
      type="file"
      {...options}
      onChange={({ target }) => {
        const [first, ...rest] = target.files ?? [];
        if (first) onFiles([first, ...rest]);
        // Otherwise choosing the same file again would be no change.
        target.value = '';
      }}
    />
  );
  return { input, open: () => ref.current?.click() };
}
