import { expect, it } from 'vitest';
import { dryRun, indexed, withSamples } from './dryRun';

withSamples('sample mail and boards', () => {
  it('has files to read', () => expect([indexed('eml'), indexed('trello-json')]).not.toContainEqual([]));

  it.each(indexed('eml'))(
    'reads $path',
    async ({ path, expect: { subject, from, to, dateUtc, textStartsWith, files } }) => {
      const {
        records: [mail],
        skipped,
      } = await dryRun('mail', path);
      expect(mail).toMatchObject({
        subject,
        from,
        to,
        time: new Date(dateUtc).toISOString(),
        attachments: files.map(({ name, type, bytes }) => ({
          fileName: name ?? expect.any(String),
          type,
          size: bytes,
        })),
      });
      expect([mail.text.slice(0, textStartsWith.length), mail.message.includes('cid:'), skipped]).toEqual([
        textStartsWith,
        false,
        [],
      ]);
    },
  );

  it.each(indexed('trello-json'))('reads $path', async ({ path, expect: wanted }) => {
    const {
      records: [{ name, lists, cards, labels, members }],
    } = await dryRun('scrumboard', path);
    const checklists = cards.flatMap((card) => card.checklists);
    const items = checklists.flatMap(({ checkItems }) => checkItems);
    const openIn = ({ idCards }) =>
      idCards.map((id) => cards.find((card) => card.id === id)).filter(({ archived }) => !archived);
    expect({
      name,
      lists: lists.length,
      archivedLists: lists.filter(({ archived }) => archived).length,
      cards: cards.length,
      archivedCards: cards.filter(({ archived }) => archived).length,
      openCardsInOpenLists: lists.filter(({ archived }) => !archived).flatMap(openIn).length,
      labels: labels.length,
      unnamedLabels: labels.filter((label) => !label.name).length,
      members: members.map((member) => member.name),
      checklists: checklists.length,
      checkItems: items.length,
      checkedItems: items.filter(({ checked }) => checked).length,
      comments: cards.flatMap(({ activities }) => activities).length,
      attachments: cards.flatMap(({ attachments }) => attachments).length,
      listsByPos: lists.map((list) => ({
        name: list.name,
        archived: list.archived,
        openCards: openIn(list).map((card) => card.name),
      })),
    }).toEqual(wanted);
  });
});
