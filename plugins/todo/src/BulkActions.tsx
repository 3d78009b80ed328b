import { ActionButton, ActionMenu, ColorDot, type MenuAction } from '@dashloom/core';
import done from 'dashloom:icon/check_circle';
import bin from 'dashloom:icon/delete';
import deleteForever from 'dashloom:icon/delete_forever';
import move from 'dashloom:icon/drive_file_move';
import flag from 'dashloom:icon/flag';
import labelIcon from 'dashloom:icon/label';
import restoreIcon from 'dashloom:icon/restore_from_trash';
import star from 'dashloom:icon/star';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Label, Todo } from './api/generated';
import { useTodoActions } from './useTodoActions';
import { useViews } from './useViews';

const marks = [
  { field: 'completed', icon: done },
  { field: 'important', icon: flag },
  { field: 'starred', icon: star },
] as const;

export function BulkActions({ todos }: { todos: Todo[] }): ReactElement {
  const { t } = useTranslation();
  const { change, remove, restore, deleteForGood } = useTodoActions();
  const { folder: folders, label: labels } = useViews();

  if (todos.every(({ deleted }) => deleted)) {
    return (
      <>
        <ActionButton label={t('actions.restore')} icon={restoreIcon} onClick={() => void restore(todos)} />
        <ActionButton
          label={t('actions.deleteForGood')}
          icon={deleteForever}
          onClick={() => void deleteForGood(todos)}
        />
      </>
    );
  }

  /** Gives the label to all, unless all have it. */
  function labelAction({ id, title, color }: Label): MenuAction {
    const holders = todos.filter((todo) => todo.labels.includes(id)).length;
    const allHaveIt = holders === todos.length;
    const relabel = (todo: Todo): Pick<Todo, 'labels'> => ({
      labels: [...todo.labels.filter((other) => other !== id), ...(allHaveIt ? [] : [id])],
    });
    return {
      key: String(id),
      title,
      mark: <ColorDot color={color} />,
      checked: allHaveIt || (holders > 0 && 'mixed'),
      run: () => change(todos, relabel, 'done.changed'),
    };
  }

  return (
    <>
      {marks.map(({ field, icon }) => {
        const value = !todos.every((todo) => todo[field]);
        return (
          <ActionButton
            key={field}
            label={t(`actions.${field}.${value ? 'on' : 'off'}`)}
            icon={icon}
            onClick={() => void change(todos, { [field]: value }, 'done.changed')}
          />
        );
      })}
      <ActionMenu multiple label={t('fields.labels')} icon={labelIcon} actions={labels.map(labelAction)} />
      {folders.length > 1 && (
        <ActionMenu
          label={t('actions.move')}
          icon={move}
          actions={folders.map(({ id, handle, title }) => ({
            key: handle,
            title,
            run: () => change(todos, { folder: id }, 'done.moved'),
          }))}
        />
      )}
      <ActionButton label={t('common.delete')} icon={bin} onClick={() => void remove(todos)} />
    </>
  );
}
