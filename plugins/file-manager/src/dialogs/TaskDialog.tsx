import type { ReactElement } from 'react';
import { MoveDialog } from './MoveDialog';
import { NameForm } from './NameForm';
import { PreviewDialog } from './PreviewDialog';
import type { Task } from './Task';

export function TaskDialog({ task, onClose }: { task: Task; onClose: () => void }): ReactElement {
  if (task.kind === 'newFolder') return <NameForm onClose={onClose} />;
  if (task.kind === 'move') return <MoveDialog entries={task.entries} onClose={onClose} />;
  const Shown = task.kind === 'rename' ? NameForm : PreviewDialog;
  return <Shown entry={task.entry} onClose={onClose} />;
}
