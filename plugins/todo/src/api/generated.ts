// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export type TodoIds = string[];

/**
 * A folder or a filter.
 */
export interface View {
  id: number | string;
  handle: string;
  title: string;
  icon: string;
}

export interface TodosQuery extends core.ListQuery {
  labelHandle?: string;
  filterHandle?: string;
  folderHandle?: string;
  status?: 'open' | 'overdue' | 'done';
}

export interface TodoQuery {
  todoId: string;
}

export interface OpenCountReply {
  count: number;
}

export interface ViewCountsReply {
  [k: string]: number;
}

export type FoldersReply = View[];

export type FiltersReply = View[];

export type LabelsQuery = core.ListQuery;

export interface UpdateTodosBody {
  todos: TodoPatch[];
}

export type RemoveTodoBody =
  | string
  | {
      id: string;
    };

export interface SetFolderBody {
  selectedTodoIds: TodoIds;
  folderId: number | string;
}

export interface ToggleLabelBody {
  selectedTodoIds: TodoIds;
  labelId: number;
}

export interface DeleteTodosBody {
  selectedTodoIds: TodoIds;
}

export interface ExportTodosQuery {
  labelHandle?: string;
  filterHandle?: string;
  folderHandle?: string;
  status?: 'open' | 'overdue' | 'done';
  q?: string;
  sort?: string;
}

export interface Todo {
  id: string;
  title: string;
  notes: string;
  startDate: string | null;
  dueDate: string | null;
  completed: boolean;
  starred: boolean;
  important: boolean;
  /**
   * It shows under Deleted alone, until restored.
   */
  deleted: boolean;
  labels: number[];
  /**
   * A folder's id. Every to-do is also in "all".
   */
  folder?: number | string | null;
  version: number;
}

export type TodoDraft = Pick<Todo, 'title'> & Partial<Todo>;

export type TodoPatch = Pick<Todo, 'id'> & Partial<Todo>;

export interface Label {
  id: number;
  handle: string;
  title: string;
  color: string;
  version: number;
}

export type LabelDraft = Pick<Label, 'handle' | 'title' | 'color'> & Partial<Label>;

export type LabelPatch = Pick<Label, 'id'> & Partial<Label>;

export interface Options {
  /**
   * Rows on a page, until the user chooses another number.
   */
  pageSize: number;
  /**
   * Folders besides "all": the title of each, by its handle.
   */
  folders: {
    [k: string]: string;
  };
}

export interface Api {
  endpoints: {
    todos: { query: TodosQuery; body: undefined; reply: core.Page<Todo> };
    todo: { query: TodoQuery; body: undefined; reply: Todo };
    openCount: { query: undefined; body: undefined; reply: OpenCountReply };
    viewCounts: { query: undefined; body: undefined; reply: ViewCountsReply };
    folders: { query: undefined; body: undefined; reply: FoldersReply };
    filters: { query: undefined; body: undefined; reply: FiltersReply };
    labels: { query: LabelsQuery; body: undefined; reply: core.Page<Label> };
    newTodo: { query: undefined; body: TodoDraft; reply: Todo };
    updateTodo: { query: undefined; body: TodoPatch; reply: Todo };
    updateTodos: { query: undefined; body: UpdateTodosBody; reply: void };
    removeTodo: { query: undefined; body: RemoveTodoBody; reply: Todo };
    setFolder: { query: undefined; body: SetFolderBody; reply: void };
    toggleLabel: { query: undefined; body: ToggleLabelBody; reply: void };
    deleteTodos: { query: undefined; body: DeleteTodosBody; reply: void };
    exportTodos: { query: ExportTodosQuery; body: undefined; reply: core.FileData };
  };
  models: {
    todo: { record: Todo; draft: TodoDraft };
    label: { record: Label; draft: LabelDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
