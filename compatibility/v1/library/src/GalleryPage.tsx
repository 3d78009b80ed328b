import {
  ActionMenu,
  Avatar,
  ChoiceMenu,
  ColorDot,
  Contribution,
  Icon,
  LabelChip,
  MonthColumns,
  PageLayout,
  Printable,
  SafeHtml,
  SearchBox,
  SidebarNav,
  Slot,
  useAddressParams,
  useBasePath,
  useBrandTitle,
  useChangeSettings,
  useConfirm,
  useContributions,
  useDialog,
  useDrafts,
  useFormats,
  useKeys,
  useMenuEditor,
  useNotify,
  useSettings,
  useToday,
  useUser,
} from '@dashloom/core';
import { DialogTitle } from '@mui/material';
import more from 'dashloom:icon/more_vert';
import star from 'dashloom:icon/star-fill';
import type { ReactElement } from 'react';
import { useOptions } from './hooks';

function Blocks(): ReactElement {
  const [params, changeParams] = useAddressParams();
  const { drafts, setDraft } = useDrafts();
  const [formats, notify, confirm, dialog, menu] = [
    useFormats(),
    useNotify(),
    useConfirm(),
    useDialog(),
    useMenuEditor(),
  ];
  const [settings, changeSettings] = [useSettings(), useChangeSettings()];
  useKeys({ n: () => notify({ message: 'Hush' }) });
  const actions = [
    {
      key: 'ask',
      title: 'Ask',
      run: () => confirm({ title: 'Sure?', text: 'It is final.', confirmLabel: 'Yes' }),
    },
    { key: 'show', title: 'Show', run: () => dialog.open(<DialogTitle>A plate</DialogTitle>) },
    { key: 'menu', title: 'Mark', run: () => menu.update('library', { badge: { title: '★' } }) },
    {
      key: 'move',
      title: 'Move',
      checked: settings.animations,
      run: () => changeSettings({ animations: !settings.animations }),
    },
  ];
  return (
    <>
      <Slot name="library/notices" />
      <Avatar name={useUser()?.data.displayName} />
      <Icon icon={star} /> <ColorDot color="#7a3e00" /> <LabelChip label={{ id: 1, title: 'Rare' }} />
      <ActionMenu label="More" icon={more} actions={actions} />
      <ChoiceMenu
        label="Room"
        value={params.get('room') ?? 'east'}
        choices={['east', 'west']}
        nameOf={String}
        onChange={(room) => changeParams({ room })}
      />
      <SearchBox label="Wish" value={drafts.wish ?? ''} onChange={(text) => setDraft('wish', text)} />
      <MonthColumns
        label="Loans"
        months={[{ key: '2026-01', value: 3 }]}
        format={(value) => formats.number(value)}
      />
      <Printable label="Rules">
        <SafeHtml html={`<p>${useBrandTitle()} lends for <b>${useOptions().loanDays} days</b>.</p>`} />
        <p>{formats.date(useToday())}</p>
      </Printable>
      {useContributions('widgets')
        .filter(({ area }) => area === 'library')
        .map((entry) => (
          <Contribution key={entry.id} entry={entry} />
        ))}
    </>
  );
}

export default function GalleryPage(): ReactElement {
  const links = [{ to: `${useBasePath()}/books`, title: 'All books', count: 2 }];
  return (
    <PageLayout
      title="Gallery"
      sidebar={{ label: 'Rooms', content: <SidebarNav title="Rooms" links={links} /> }}
      tabs={[
        { key: 'blocks', title: 'Blocks', content: <Blocks /> },
        { key: 'plain', title: 'Plain', content: <p>Nothing here.</p> },
      ]}
    />
  );
}
