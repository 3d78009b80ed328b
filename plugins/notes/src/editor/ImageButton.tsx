import { ActionButton } from '@dashloom/core';
import addPhoto from 'dashloom:icon/add_photo_alternate';
import { useRef, type ReactElement } from 'react';

export function ImageButton({
  label,
  onChoose,
}: {
  label: string;
  onChoose: (file: File) => void;
}): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <ActionButton size="small" label={label} icon={addPhoto} onClick={() => picker.current?.click()} />
      <input
        ref={picker}
        hidden
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onChoose(file);
          // Otherwise choosing the same file again would not count as a change.
          target.value = '';
        }}
      />
    </>
  );
}
