// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export interface NotesQuery extends core.ListQuery {
  view?: 'active' | 'reminders' | 'archive';
  labelId?: string;
}

export interface NoteQuery {
  noteId: string;
}

export interface CountsReply {
  views: {
    [k: string]: number;
  };
  labels: {
    [k: string]: number;
  };
}

export interface CreateNoteBody {
  note: NoteDraft;
}

export interface UpdateNoteBody {
  note: NotePatch;
}

export interface CheckItemBody {
  noteId: string;
  itemId: string;
  checked: boolean;
}

export interface RemoveNoteBody {
  noteId: string;
}

export type RemoveNoteReply = Note[];

export interface RestoreNoteBody {
  noteId: string;
}

export interface NextReminderReply {
  at?: string;
  wait?: number;
}

export type ClaimRemindersReply = Note[];

export type LabelsQuery = core.ListQuery;

export interface UpdateLabelsBody {
  /**
   * @maxItems 1000
   */
  labels: LabelDraft[];
}

export type UpdateLabelsReply = Label[];

export interface RemoveLabelBody {
  labelId: string;
}

export type RemoveLabelReply = string[];

export interface RestoreLabelBody {
  labelId: string;
  noteIds: string[];
}

export interface UploadImageReply {
  id: string;
}

export interface ImageQuery {
  id: string;
}

export interface ExportNotesQuery {
  view?: 'active' | 'reminders' | 'archive';
  labelId?: string;
  q?: string;
  sort?: string;
}

export interface Note {
  id: string;
  title: string;
  /**
   * Plain text, kept exactly as it was written.
   */
  description: string;
  archive: boolean;
  image: string | null;
  /**
   * When its content was last edited.
   */
  time: string | null;
  reminder: string | null;
  /**
   * @maxItems 1000
   */
  checklist: {
    id: string;
    checked: boolean;
    text: string;
  }[];
  labels: string[];
  /**
   * Set on each write: the title, or else the first line.
   */
  heading: string;
  /**
   * Set when the reminder has been shown, and cleared when it changes.
   */
  reminded: boolean;
  version: number;
}

export type NoteDraft = Pick<Note, never> & Partial<Note>;

export type NotePatch = Pick<Note, 'id'> & Partial<Note>;

export interface Label {
  id: string;
  name: string;
  /**
   * Its name in addresses.
   */
  handle: string;
  version: number;
}

export type LabelDraft = Pick<Label, 'name'> & Partial<Label>;

export type LabelPatch = Pick<Label, 'id'> & Partial<Label>;

export interface Options {
  /**
   * Notes on a page.
   */
  pageSize: number;
}

export interface Api {
  endpoints: {
    notes: { query: NotesQuery; body: undefined; reply: core.Page<Note> };
    note: { query: NoteQuery; body: undefined; reply: Note };
    counts: { query: undefined; body: undefined; reply: CountsReply };
    createNote: { query: undefined; body: CreateNoteBody; reply: Note };
    updateNote: { query: undefined; body: UpdateNoteBody; reply: Note };
    patchNote: { query: undefined; body: NotePatch; reply: Note };
    checkItem: { query: undefined; body: CheckItemBody; reply: void };
    removeNote: { query: undefined; body: RemoveNoteBody; reply: RemoveNoteReply };
    restoreNote: { query: undefined; body: RestoreNoteBody; reply: Note };
    nextReminder: { query: undefined; body: undefined; reply: NextReminderReply };
    claimReminders: { query: undefined; body: undefined; reply: ClaimRemindersReply };
    labels: { query: LabelsQuery; body: undefined; reply: core.Page<Label> };
    updateLabels: { query: undefined; body: UpdateLabelsBody; reply: UpdateLabelsReply };
    addLabel: { query: undefined; body: LabelDraft; reply: Label };
    renameLabel: { query: undefined; body: LabelPatch; reply: Label };
    removeLabel: { query: undefined; body: RemoveLabelBody; reply: RemoveLabelReply };
    restoreLabel: { query: undefined; body: RestoreLabelBody; reply: void };
    uploadImage: { query: undefined; body: core.FileData; reply: UploadImageReply };
    image: { query: ImageQuery; body: undefined; reply: core.FileData };
    exportNotes: { query: ExportNotesQuery; body: undefined; reply: core.FileData };
  };
  models: {
    note: { record: Note; draft: NoteDraft };
    label: { record: Label; draft: LabelDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
