// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export interface Category {
  id: number;
  value: string;
  label: string;
  color: string;
}

export interface CourseSummary {
  id: string;
  version: number;
  title: string;
  slug: string;
  description: string;
  category: string;
  length: number;
  updated: string | null;
  totalSteps: number;
  /**
   * The caller's step, from 1. It is 0 before they start.
   */
  activeStep: number;
  completed: boolean;
}

export interface CourseDetail extends CourseSummary {
  steps: {
    id: string;
    title: string;
    content: string;
  }[];
}

export type CategoriesReply = Category[];

export interface CoursesQuery extends core.ListQuery {
  category?: string;
}

export interface CourseQuery {
  courseId: string;
}

export interface SaveCourseBody {
  id?: string;
  version?: number;
  title: string;
  slug?: string;
  description?: string;
  category: string;
  length: number;
  steps: {
    id: string;
    title: string;
    content: string;
  }[];
}

export interface UpdateCourseBody {
  id: string;
  version?: number;
  title?: string;
  slug?: string;
  description?: string;
  category?: string;
  length?: number;
  steps?: {
    id: string;
    title: string;
    content: string;
  }[];
  activeStep?: number;
  completed?: boolean;
}

export interface RemoveCourseBody {
  courseId: string;
}

export interface RestoreCourseBody {
  courseId: string;
}

export interface Course {
  id: string;
  title: string;
  /**
   * Its name in addresses. A save without one makes it from the title.
   */
  slug: string;
  description: string;
  category: string;
  /**
   * In minutes.
   */
  length: number;
  /**
   * Set on each save.
   */
  updated: string | null;
  /**
   * @minItems 1
   * @maxItems 200
   */
  steps: {
    id: string;
    title: string;
    /**
     * HTML, which is sanitised where it is shown.
     */
    content: string;
  }[];
  version: number;
}

export type CourseDraft = Pick<Course, 'title' | 'category' | 'length' | 'steps'> & Partial<Course>;

export type CoursePatch = Pick<Course, 'id'> & Partial<Course>;

/**
 * One user's place in the course of the same id.
 */
export interface Progress {
  id: string;
  /**
   * The step that was last open.
   */
  stepId: string | null;
  /**
   * That step's number at the time, for when it has been removed.
   */
  activeStep: number;
  completed: boolean;
  version: number;
}

export type ProgressDraft = Pick<Progress, never> & Partial<Progress>;

export type ProgressPatch = Pick<Progress, 'id'> & Partial<Progress>;

export interface Options {
  /**
   * Courses on a page.
   */
  pageSize: number;
  /**
   * What a course can be filed under. The text "category.<value>" translates a label.
   *
   * @minItems 1
   */
  categories: {
    value: string;
    label: string;
    color: string;
  }[];
}

export interface Api {
  endpoints: {
    categories: { query: undefined; body: undefined; reply: CategoriesReply };
    courses: { query: CoursesQuery; body: undefined; reply: core.Page<CourseSummary> };
    course: { query: CourseQuery; body: undefined; reply: CourseDetail };
    saveCourse: { query: undefined; body: SaveCourseBody; reply: CourseDetail };
    updateCourse: { query: undefined; body: UpdateCourseBody; reply: CourseDetail };
    removeCourse: { query: undefined; body: RemoveCourseBody; reply: void };
    restoreCourse: { query: undefined; body: RestoreCourseBody; reply: void };
  };
  models: {
    course: { record: Course; draft: CourseDraft };
    progress: { record: Progress; draft: ProgressDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
