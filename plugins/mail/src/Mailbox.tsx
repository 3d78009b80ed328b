import { useAddressParams, useKeys } from '@dashloom/core';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { NewDraft } from './compose/NewDraft';
import { MailList } from './list/MailList';
import { useMailList } from './list/useMailList';
import { KeyGuide } from './reading/KeyGuide';
import { OpenMail } from './reading/OpenMail';
import { useCurrentView } from './useCurrentView';
import { useMailActions } from './useMailActions';

const sideBySide = '@container (min-width: 700px)';
const pane = { flexDirection: 'column', minWidth: 0, minHeight: 0 } as const;

/** The list beside the open message or, where both do not fit, one of the two. */
export function Mailbox(): ReactElement {
  const navigate = useNavigate();
  const { mailId, addressOf } = useCurrentView();
  const list = useMailList();
  const actions = useMailActions(list.leave);
  // Whoever has just asked to write may be typing before the editor has loaded.
  const isComposing = useAddressParams()[0].has('compose') || mailId === 'new';
  useKeys(
    isComposing ? {} : { j: () => list.step(1), k: () => list.step(-1), c: () => navigate(addressOf('new')) },
  );

  return (
    <Box sx={{ flex: 1, minHeight: 0, display: 'flex', containerType: 'inline-size' }}>
      <Box
        sx={{
          ...pane,
          flex: 1,
          display: mailId ? 'none' : 'flex',
          borderColor: 'divider',
          '@media (hover: hover)': {
            '& li:hover:not(:has(:checked, a[aria-current]))': { bgcolor: 'action.hover' },
          },
          '& li:has(a[aria-current])': { bgcolor: 'action.selected' },
          [sideBySide]: {
            display: 'flex',
            flex: '0 0 clamp(330px, 42%, 440px)',
            borderRightWidth: 1,
            borderRightStyle: 'solid',
          },
          '@media print': { display: mailId && 'none' },
        }}
      >
        <MailList list={list} actions={actions} />
      </Box>
      <Box sx={{ ...pane, flex: 1, display: mailId ? 'flex' : 'none', [sideBySide]: { display: 'flex' } }}>
        {!mailId && <KeyGuide />}
        {mailId === 'new' && <NewDraft />}
        {mailId && mailId !== 'new' && (
          <OpenMail key={mailId} mailId={mailId} actions={actions} step={list.step} />
        )}
      </Box>
    </Box>
  );
}
