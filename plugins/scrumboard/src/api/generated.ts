// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export interface CheckItem {
  id: string;
  name: string;
  checked: boolean;
}

export interface Checklist {
  id: string;
  name: string;
  checkItems: CheckItem[];
}

export interface Attachment {
  id: string;
  name: string;
  type: 'image' | 'link';
  /**
   * An image's blob id.
   */
  src?: string;
  url?: string;
  time: string;
}

export interface Member {
  id: string;
  name: string;
  avatar: string;
  isOutsider?: boolean;
}

export interface Settings {
  color: string;
  subscribed: boolean;
  cardCoverImages: boolean;
}

export interface SettingsPatch {
  color?: string;
  subscribed?: boolean;
  cardCoverImages?: boolean;
}

export interface BoardEntry {
  id: string;
  name: string;
  uri: string;
  description: string;
  color: string;
  cardCount: number;
  members: Member[];
}

export interface BoardHead {
  id: string;
  version: number;
  name: string;
  uri: string;
  description: string;
  settings: Settings;
  members: Member[];
  labels: Label[];
}

export interface FullList {
  id: string;
  name: string;
  archived: boolean;
  idCards: string[];
}

export type FullCard = Card & {
  subscribed: boolean;
  activities?: Activity[];
};

export type FullBoard = BoardHead & {
  lists: FullList[];
  cards: FullCard[];
};

export type BoardUnlessMinimal = FullBoard | null;

/**
 * What a list shows of a card.
 */
export interface Face {
  id: string;
  listId: string;
  position: number;
  name: string;
  due: string | null;
  dueComplete: boolean;
  archived: boolean;
  idMembers: string[];
  idLabels: string[];
  subscribed: boolean;
  hasDescription: boolean;
  cover?: string;
  itemCount: number;
  checkedCount: number;
  attachmentCount: number;
  commentCount: number;
}

export interface Changes {
  board: BoardHead;
  revision: number;
  lists: List[];
  /**
   * The ids of all its cards, if any may have been removed.
   */
  remaining?: string[];
  cards: Face[];
}

export interface NewCard {
  id?: string;
  name: string;
  description?: string;
  start?: string | null;
  /**
   * A date. Of an instant, the date is kept.
   */
  due?: string | null;
  dueComplete?: boolean;
  archived?: boolean;
  idMembers?: string[];
  idLabels?: string[];
  subscribed?: boolean;
  checklists?: Checklist[];
  attachments?: Attachment[];
  idAttachmentCover?: string;
  activities?: {
    id?: string;
    type: string;
    message?: string;
  }[];
}

export interface CardChanges {
  id: string;
  version?: number;
  name?: string;
  description?: string;
  start?: string | null;
  /**
   * A date. Of an instant, the date is kept.
   */
  due?: string | null;
  dueComplete?: boolean;
  archived?: boolean;
  idMembers?: string[];
  idLabels?: string[];
  subscribed?: boolean;
  checklists?: Checklist[];
  attachments?: Attachment[];
  idAttachmentCover?: string;
  activities?: {
    id?: string;
    type: string;
    message?: string;
  }[];
}

/**
 * A change that leaves other people's changes to the card in place.
 */
export type CardEdit =
  | {
      kind: 'label' | 'member';
      id: string;
      on: boolean;
    }
  | {
      kind: 'subscribed' | 'dueComplete' | 'archived';
      on: boolean;
    }
  | {
      kind: 'addChecklist';
      checklist: Checklist;
      index?: number;
    }
  | {
      kind: 'addItem';
      checklistId: string;
      item: CheckItem;
      index?: number;
    }
  | {
      kind: 'check';
      id: string;
      on: boolean;
    }
  | {
      kind: 'rename';
      id: string;
      name: string;
      was: string;
    }
  | {
      kind: 'attach';
      attachment: Attachment;
      index?: number;
      asCover?: boolean;
    }
  | {
      kind: 'remove' | 'cover';
      id: string;
    };

export interface BoardContent {
  id?: string;
  name?: string;
  description?: string;
  settings?: SettingsPatch;
  members?: {
    id: string;
    name: string;
  }[];
  labels?: {
    id: string;
    name: string;
    class?: string;
  }[];
  lists?: {
    name: string;
    archived?: boolean;
    idCards?: string[];
  }[];
  cards?: NewCard[];
}

export interface OneBoard {
  boardId: string;
}

export interface OneList {
  boardId: string;
  listId: string;
}

export interface OneCard {
  boardId: string;
  cardId: string;
}

export interface OneLabel {
  labelId: string;
}

export interface OneComment {
  commentId: string;
}

export interface Order {
  boardId: string;
  lists: {
    id: string;
    idCards?: string[];
  }[];
}

export interface Update {
  activity: Activity;
  cardName: string;
}

export type BoardsQuery = core.ListQuery;

export interface BoardQuery {
  boardId: string;
}

export interface ChangesQuery {
  boardId: string;
  since: number;
}

export interface MatchesQuery {
  boardId: string;
  q: string;
}

export type MatchesReply = string[];

export interface NewBoardBody {
  board?: BoardContent;
}

export interface CopyBoardBody {
  boardId: string;
  name: string;
}

export interface CopyBoardReply {
  id: string;
  uri: string;
}

export interface RenameBoardBody {
  boardId: string;
  boardTitle: string;
}

export type RenameBoardReply = string;

export interface UpdateBoardBody {
  id: string;
  version?: number;
  name?: string;
  description?: string;
}

export interface UpdateSettingsBody {
  boardId: string;
  settings: SettingsPatch;
}

export interface PeopleQuery {
  q?: string;
}

export type PeopleReply = Member[];

export interface AddMemberBody {
  boardId: string;
  memberId: string;
  /**
   * For someone without an account.
   */
  outsiderName?: string;
}

export interface RemoveMemberBody {
  boardId: string;
  memberId: string;
}

export interface UpdateLabelBody {
  id: string;
  version?: number;
  name?: string;
  class?: string;
}

export interface NewListBody {
  boardId: string;
  data: {
    id?: string;
    name: string;
  };
}

export type NewListReply = FullList[] | null;

export interface RenameListBody {
  boardId: string;
  listId: string;
  listTitle: string;
}

export interface RenameListReply {
  listId: string;
  listTitle: string;
}

export interface UpdateListBody {
  id: string;
  version?: number;
  name?: string;
  archived?: boolean;
}

export interface MoveListBody {
  boardId: string;
  listId: string;
  /**
   * What it goes before. Without it, or if that has left, it goes last.
   */
  beforeId?: string;
}

export type RemoveListReply = string;

export interface CardQuery {
  boardId: string;
  cardId: string;
}

export interface NewCardBody {
  boardId: string;
  listId: string;
  data: NewCard;
}

export interface UpdateCardBody {
  boardId: string;
  card: CardChanges;
}

export interface EditCardBody {
  boardId: string;
  cardId: string;
  edit: CardEdit;
}

export interface MoveCardBody {
  boardId: string;
  cardId: string;
  listId: string;
  /**
   * What it goes before. Without it, or if that has left, it goes last.
   */
  beforeId?: string;
}

export type RemoveCardReply = string;

export interface ActivitiesQuery extends core.ListQuery {
  cardId: string;
}

export interface NewCommentBody {
  boardId: string;
  cardId: string;
  message: string;
}

export type UpdatesQuery = core.ListQuery;

export type MyCardsQuery = core.ListQuery;

export interface MyCardsReply {
  id: string;
  boardId: string;
  boardName: string;
  name: string;
  due: string;
}

export interface UploadImageReply {
  id: string;
}

export interface ImageQuery {
  id: string;
}

export interface ExportBoardsQuery {
  boardId?: string;
  q?: string;
  sort?: string;
}

export interface Board {
  id: string;
  name: string;
  uri: string;
  description: string;
  /**
   * A colour's name.
   */
  color: string;
  cardCoverImages: boolean;
  /**
   * The members who can open it.
   */
  accountIds: string[];
  /**
   * Members without an account, from samples or an import.
   */
  outsiders: {
    id: string;
    name: string;
  }[];
  subscriberIds: string[];
  /**
   * Counts the writes to its cards.
   */
  revision: number;
  /**
   * The last revision that removed cards.
   */
  removalRevision: number;
  version: number;
}

export type BoardDraft = Pick<Board, 'name' | 'uri' | 'accountIds'> & Partial<Board>;

export type BoardPatch = Pick<Board, 'id'> & Partial<Board>;

export interface List {
  id: string;
  boardId: string;
  name: string;
  position: number;
  archived: boolean;
  /**
   * The board's, when the list was last restored with its cards.
   */
  revision: number;
  version: number;
}

export type ListDraft = Pick<List, 'boardId' | 'name' | 'position'> & Partial<List>;

export type ListPatch = Pick<List, 'id'> & Partial<List>;

export interface Label {
  id: string;
  boardId: string;
  name: string;
  /**
   * A colour's name, or a text that holds one.
   */
  class: string;
  version: number;
}

export type LabelDraft = Pick<Label, 'boardId'> & Partial<Label>;

export type LabelPatch = Pick<Label, 'id'> & Partial<Label>;

export interface Card {
  id: string;
  boardId: string;
  listId: string;
  position: number;
  name: string;
  description: string;
  start: string | null;
  due: string | null;
  dueComplete: boolean;
  archived: boolean;
  idMembers: string[];
  idLabels: string[];
  subscriberIds: string[];
  checklists: {
    id: string;
    name: string;
    checkItems: {
      id: string;
      name: string;
      checked: boolean;
    }[];
  }[];
  attachments: {
    id: string;
    name: string;
    type: 'image' | 'link';
    /**
     * An image's blob id.
     */
    src?: string;
    url?: string;
    time: string;
  }[];
  idAttachmentCover: string;
  commentCount: number;
  /**
   * The board's, when the card was last written.
   */
  revision: number;
  version: number;
}

export type CardDraft = Pick<Card, 'boardId' | 'listId' | 'position' | 'name'> & Partial<Card>;

export type CardPatch = Pick<Card, 'id'> & Partial<Card>;

export interface Activity {
  id: string;
  boardId: string;
  cardId: string;
  type: 'comment' | 'attachment' | 'created' | 'moved' | 'due' | 'completed';
  idMember: string;
  /**
   * As it was at the time.
   */
  memberName: string;
  /**
   * A comment's text, an attachment's or list's name, or a date.
   */
  message: string;
  time: string;
  version: number;
}

export type ActivityDraft = Pick<Activity, 'boardId' | 'cardId' | 'type' | 'idMember' | 'memberName' | 'message' | 'time'> & Partial<Activity>;

export type ActivityPatch = Pick<Activity, 'id'> & Partial<Activity>;

export interface Options {
  [k: string]: unknown;
}

export interface Api {
  endpoints: {
    boards: { query: BoardsQuery; body: undefined; reply: core.Page<BoardEntry> };
    board: { query: BoardQuery; body: undefined; reply: FullBoard };
    changes: { query: ChangesQuery; body: undefined; reply: Changes };
    matches: { query: MatchesQuery; body: undefined; reply: MatchesReply };
    newBoard: { query: undefined; body: NewBoardBody; reply: FullBoard };
    copyBoard: { query: undefined; body: CopyBoardBody; reply: CopyBoardReply };
    renameBoard: { query: undefined; body: RenameBoardBody; reply: RenameBoardReply };
    updateBoard: { query: undefined; body: UpdateBoardBody; reply: BoardHead };
    updateSettings: { query: undefined; body: UpdateSettingsBody; reply: Settings };
    deleteBoard: { query: undefined; body: OneBoard; reply: void };
    restoreBoard: { query: undefined; body: OneBoard; reply: void };
    people: { query: PeopleQuery; body: undefined; reply: PeopleReply };
    addMember: { query: undefined; body: AddMemberBody; reply: void };
    removeMember: { query: undefined; body: RemoveMemberBody; reply: void };
    newLabel: { query: undefined; body: LabelDraft; reply: Label };
    updateLabel: { query: undefined; body: UpdateLabelBody; reply: Label };
    removeLabel: { query: undefined; body: OneLabel; reply: void };
    restoreLabel: { query: undefined; body: OneLabel; reply: void };
    newList: { query: undefined; body: NewListBody; reply: NewListReply };
    renameList: { query: undefined; body: RenameListBody; reply: RenameListReply };
    updateList: { query: undefined; body: UpdateListBody; reply: List };
    moveList: { query: undefined; body: MoveListBody; reply: void };
    orderLists: { query: undefined; body: Order; reply: BoardUnlessMinimal };
    removeList: { query: undefined; body: OneList; reply: RemoveListReply };
    restoreList: { query: undefined; body: OneList; reply: void };
    card: { query: CardQuery; body: undefined; reply: FullCard };
    newCard: { query: undefined; body: NewCardBody; reply: BoardUnlessMinimal };
    updateCard: { query: undefined; body: UpdateCardBody; reply: FullCard };
    editCard: { query: undefined; body: EditCardBody; reply: void };
    moveCard: { query: undefined; body: MoveCardBody; reply: void };
    orderCards: { query: undefined; body: Order; reply: BoardUnlessMinimal };
    removeCard: { query: undefined; body: OneCard; reply: RemoveCardReply };
    restoreCard: { query: undefined; body: OneCard; reply: void };
    activities: { query: ActivitiesQuery; body: undefined; reply: core.Page<Activity> };
    newComment: { query: undefined; body: NewCommentBody; reply: Activity };
    removeComment: { query: undefined; body: OneComment; reply: void };
    restoreComment: { query: undefined; body: OneComment; reply: void };
    updates: { query: UpdatesQuery; body: undefined; reply: core.Page<Update> };
    myCards: { query: MyCardsQuery; body: undefined; reply: core.Page<MyCardsReply> };
    uploadImage: { query: undefined; body: core.FileData; reply: UploadImageReply };
    image: { query: ImageQuery; body: undefined; reply: core.FileData };
    exportBoards: { query: ExportBoardsQuery; body: undefined; reply: core.FileData };
  };
  models: {
    board: { record: Board; draft: BoardDraft };
    list: { record: List; draft: ListDraft };
    label: { record: Label; draft: LabelDraft };
    card: { record: Card; draft: CardDraft };
    activity: { record: Activity; draft: ActivityDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
