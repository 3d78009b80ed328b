// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export interface Entry {
  id: string;
  version: number;
  name: string;
  type: 'folder' | 'document' | 'spreadsheet';
  owner: string;
  size: number;
  modified: string;
  opened: string | null;
  created: string;
  /**
   * In lower case, without its dot.
   */
  extention: string;
  /**
   * The path of its folder, such as "/Pictures/Trips".
   */
  location: string;
  /**
   * A mark for clients that keep copies.
   */
  offline: boolean;
  /**
   * How it can be shown, if at all.
   */
  preview: 'image' | 'text' | '';
  folderId: string;
  /**
   * Changes whenever the file's bytes do.
   */
  blob?: string;
}

export interface Crumb {
  id: string;
  name: string;
}

export interface FilesQuery extends core.ListQuery {
  folderId?: string;
  foldersOnly?: boolean;
}

export interface DetailsQuery {
  id: string;
}

export interface TrailQuery {
  id: string;
}

export type TrailReply = Crumb[];

export interface DownloadQuery {
  id: string;
}

export interface TextQuery {
  id: string;
}

export interface TextReply {
  text: string;
  isCut: boolean;
}

export interface UploadReply {
  blob: string;
}

export interface AddFileBody {
  blob: string;
  folderId: string;
  ifTaken?: 'replace' | 'keepBoth';
}

export interface AddFolderBody {
  name: string;
  folderId: string;
}

export interface UpdateBody {
  id: string;
  version?: number;
  name?: string;
  offline?: boolean;
}

export interface MarkOpenedBody {
  id: string;
}

export interface MoveBody {
  /**
   * @minItems 1
   * @maxItems 1000
   */
  moves: {
    id: string;
    folderId: string;
  }[];
}

export interface RemoveBody {
  /**
   * @minItems 1
   * @maxItems 1000
   */
  ids: string[];
}

export interface RestoreBody {
  /**
   * @minItems 1
   * @maxItems 1000
   */
  ids: string[];
}

/**
 * A file or a folder.
 */
export interface File {
  id: string;
  name: string;
  /**
   * The name without case. No two in a folder are the same.
   */
  nameKey: string;
  /**
   * "root" at the top.
   */
  folderId: string;
  isFolder: boolean;
  /**
   * In bytes.
   */
  size: number;
  blob?: string;
  mediaType?: string;
  created: string;
  modified: string;
  opened: string | null;
  offline: boolean;
  /**
   * The ids of all that was beneath a removed folder.
   */
  removedContents?: string[];
  version: number;
}

export type FileDraft = Pick<File, 'name' | 'nameKey' | 'folderId' | 'isFolder' | 'size' | 'created' | 'modified' | 'opened' | 'offline'> & Partial<File>;

export type FilePatch = Pick<File, 'id'> & Partial<File>;

export interface Options {
  /**
   * Items on a page.
   */
  pageSize: number;
}

export interface Api {
  endpoints: {
    files: { query: FilesQuery; body: undefined; reply: core.Page<Entry> };
    details: { query: DetailsQuery; body: undefined; reply: Entry };
    trail: { query: TrailQuery; body: undefined; reply: TrailReply };
    download: { query: DownloadQuery; body: undefined; reply: core.FileData };
    text: { query: TextQuery; body: undefined; reply: TextReply };
    upload: { query: undefined; body: core.FileData; reply: UploadReply };
    addFile: { query: undefined; body: AddFileBody; reply: Entry };
    addFolder: { query: undefined; body: AddFolderBody; reply: Entry };
    update: { query: undefined; body: UpdateBody; reply: Entry };
    markOpened: { query: undefined; body: MarkOpenedBody; reply: void };
    move: { query: undefined; body: MoveBody; reply: void };
    remove: { query: undefined; body: RemoveBody; reply: void };
    restore: { query: undefined; body: RestoreBody; reply: void };
  };
  models: {
    file: { record: File; draft: FileDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
