import type { BoardHead, SettingsPatch } from '../api/generated';
import { previewBoard } from '../board/previews';
import { useCalls } from '../hooks';

export function useBoardSettings({ id: boardId }: BoardHead): (settings: SettingsPatch) => void {
  const { act } = useCalls();
  return (settings) => {
    const preview = previewBoard(boardId, ({ board }) => ({
      board: { ...board, settings: { ...board.settings, ...settings } },
    }));
    void act('updateSettings', { body: { boardId, settings } }, { preview });
  };
}
