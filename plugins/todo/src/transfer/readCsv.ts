import { foldText } from '@dashloom/core/api';
import { readSheet, type Importer, type SheetField, type SheetRow } from '@dashloom/core/transfer';
import type { Options } from '../api/generated';
import { allFolders } from '../api/views';
import type { PortableTodo } from './storeTodos';

const columns = {
  title: {
    headers: [
      'Title',
      'Task',
      'Task Name',
      'Subject',
      'Content',
      'Summary',
      'To-do',
      'Name',
      'Başlık',
      'Görev',
      'العنوان',
      'المهمة',
    ],
  },
  notes: { headers: ['Notes', 'Description', 'Note', 'Details', 'Notlar', 'Açıklama', 'ملاحظات', 'الوصف'] },
  startDate: { type: 'date', headers: ['Start', 'Başlangıç', 'Başlangıç Tarihi', 'تاريخ البدء'] },
  dueDate: {
    type: 'date',
    headers: ['Due Date', 'Due', 'Deadline', 'Date', 'Bitiş Tarihi', 'Son Tarih', 'تاريخ الاستحقاق'],
  },
  completed: {
    headers: [
      'Done',
      'Completed',
      'Complete',
      'Status',
      'Completed At',
      'Date Completed',
      'Tamamlandı',
      'Durum',
      'الحالة',
      'مكتملة',
    ],
  },
  starred: { headers: ['Yıldızlı'] },
  important: { headers: ['Priority', 'Importance', 'Öncelik', 'الأولوية'] },
  labels: { headers: ['Labels', 'Tags', 'Categories', 'Label', 'Etiketler', 'التسميات'] },
  folder: { headers: ['Klasör', 'المجلد'] },
  deleted: { title: 'filter.deleted' },
} satisfies Record<string, SheetField>;

type Row = SheetRow<keyof typeof columns>;

/** Programs say these with a status, a level or the date of completion, and people with yes and no. */
const words = {
  completed: {
    yes: /^(done|completed?|closed|finished|100 ?%|tamamlandi|bitti|مكتمله?|\d+[-/.]\d+[-/.]\d+.*)$/,
    no: /^(open|to ?-?do|not started|in progress|needs.action|pending|waiting.*|deferred|\d\d? ?%|acik|devam ediyor|مفتوحه?)$/,
  },
  important: {
    yes: /^(high(est)?|urgent|important|p1|yuksek|عاليه?)$/,
    no: /^(low(est)?|normal|medium|p?[2-9]|dusuk|orta|عاديه?|منخفضه?)$/,
  },
};

function flagIn(row: Row, field: keyof typeof words): boolean {
  const text = foldText(row.text(field)).replace('ة', 'ه');
  return words[field].yes.test(text) || (!words[field].no.test(text) && (row.boolean(field) ?? false));
}

function folderIn(row: Row, options: Options): Pick<PortableTodo, 'folder'> {
  const text = row.text('folder');
  const folder = allFolders(options).find(({ handle, title }) =>
    [handle, title].map(foldText).includes(foldText(text)),
  );
  if (text && !folder) row.note('unknownFolder', { text });
  return folder ? { folder: folder.id } : {};
}

const readCsv: Importer<PortableTodo, Options> = (file, context) =>
  readSheet(file, context, columns, (row) => ({
    title: row.text('title') || row.skip('untitled'),
    notes: row.text('notes'),
    startDate: row.dateOrNote('startDate') ?? null,
    dueDate: row.dateOrNote('dueDate') ?? null,
    completed: flagIn(row, 'completed'),
    starred: row.boolean('starred') ?? false,
    important: flagIn(row, 'important'),
    deleted: row.boolean('deleted') ?? false,
    labels: row.list('labels'),
    ...folderIn(row, context.options),
  }));

export default readCsv;
