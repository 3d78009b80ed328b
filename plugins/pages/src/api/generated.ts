// Generated from this plugin's manifest by `dashloom types`. Do not edit.
import type * as core from '@dashloom/core/api';

export interface OneRecord {
  id: string;
}

export interface Poster {
  id: string;
  name: string;
  avatar: string;
}

export interface HelpArticle {
  id: string;
  title: string;
  content: string;
}

export interface TimelinePost {
  id: string;
  user: Poster;
  message: string;
  time: string;
  type: 'post' | 'article';
  like: number;
  share: number;
  liked: boolean;
  removable: boolean;
  media?: {
    type: string;
    preview: string;
  };
  article?: {
    title: string;
    subtitle: string;
    excerpt: string;
    media?: {
      type: string;
      preview: string;
    };
  };
  comments: {
    id: string;
    user: Poster;
    time: string;
    message: string;
  }[];
}

export interface ProfileDetails {
  general: {
    gender: string;
    birthday: string | null;
    /**
     * @maxItems 50
     */
    locations: string[];
    about: string;
  };
  work: {
    occupation: string;
    skills: string;
    /**
     * @maxItems 50
     */
    jobs: {
      company: string;
      date: string;
    }[];
  };
  contact: {
    address: string;
    /**
     * @maxItems 50
     */
    tel: string[];
    /**
     * @maxItems 50
     */
    websites: string[];
    /**
     * @maxItems 50
     */
    emails: string[];
  };
  /**
   * @maxItems 50
   */
  groups: {
    name: string;
  }[];
}

export interface FaqQuery {
  q?: string;
}

export type FaqReply = Faq[];

export type KnowledgeBaseReply = {
  id: string;
  title: string;
  path: string;
  articlesCount: number;
  featuredArticles: HelpArticle[];
}[];

export interface ArticlesQuery extends core.ListQuery {
  category?: string;
}

export interface ArticleQuery {
  id: string;
}

export interface AddArticleBody {
  category: string;
  title: string;
  content: string;
  featured?: boolean;
}

export interface InvoiceQuery {
  id?: string;
}

export type InvoiceReply = Invoice | {};

export interface AddInvoiceBody {
  from: {
    title: string;
    address: string;
    phone: string;
    email: string;
    website: string;
  };
  client: {
    title: string;
    address: string;
    phone: string;
    email: string;
  };
  number: string;
  date: string;
  dueDate: string;
  currency: string;
  /**
   * @minItems 1
   * @maxItems 1000
   */
  services: {
    title: string;
    detail: string;
    unit: string;
    unitPrice: string;
    quantity: string;
  }[];
  tax: string;
  discount: string;
}

export interface SubscribeBody {
  email: string;
}

export type SubscribersQuery = core.ListQuery;

export interface TimelineQuery {
  limit?: number;
  offset?: number;
}

export interface TimelineReply {
  activities: {
    id: string;
    user: Poster;
    message: string;
    kind: 'posted' | 'commented';
    time: string;
  }[];
  posts: TimelinePost[];
  total: number;
}

export interface AddPostBody {
  message: string;
}

export interface AddCommentBody {
  postId: string;
  message: string;
}

export interface SetLikeBody {
  postId: string;
  liked: boolean;
}

export type PhotosVideosReply = {
  id: string;
  name: string;
  info: string;
  media: Medium[];
}[];

export interface MediumFileQuery {
  id: string;
}

export interface AboutReply extends ProfileDetails {
  friends: {
    id: string;
    name: string;
    avatar: string;
  }[];
}

export interface Faq {
  id: string;
  question: string;
  answer: string;
  version: number;
}

export type FaqDraft = Pick<Faq, 'question' | 'answer'> & Partial<Faq>;

export type FaqPatch = Pick<Faq, 'id'> & Partial<Faq>;

export interface Article {
  id: string;
  category: string;
  title: string;
  content: string;
  /**
   * The content without its markup, for searches.
   */
  text: string;
  featured: boolean;
  version: number;
}

export type ArticleDraft = Pick<Article, 'category' | 'title' | 'content' | 'text'> & Partial<Article>;

export type ArticlePatch = Pick<Article, 'id'> & Partial<Article>;

export interface Invoice {
  id: string;
  from: {
    title: string;
    address: string;
    phone: string;
    email: string;
    website: string;
  };
  client: {
    title: string;
    address: string;
    phone: string;
    email: string;
  };
  number: string;
  date: string;
  dueDate: string;
  currency: string;
  services: {
    id: string;
    title: string;
    detail: string;
    unit: string;
    unitPrice: string;
    quantity: string;
    total: string;
  }[];
  subtotal: string;
  tax: string;
  discount: string;
  total: string;
  version: number;
}

export type InvoiceDraft = Pick<Invoice, 'from' | 'client' | 'number' | 'date' | 'dueDate' | 'currency' | 'services' | 'subtotal' | 'tax' | 'discount' | 'total'> & Partial<Invoice>;

export type InvoicePatch = Pick<Invoice, 'id'> & Partial<Invoice>;

export interface Subscriber {
  id: string;
  email: string;
  time: string;
  version: number;
}

export type SubscriberDraft = Pick<Subscriber, 'email' | 'time'> & Partial<Subscriber>;

export type SubscriberPatch = Pick<Subscriber, 'id'> & Partial<Subscriber>;

export interface Post {
  id: string;
  author: {
    id: string;
    name: string;
  };
  message: string;
  time: string;
  likedBy: string[];
  media?: {
    type: string;
    preview: string;
  };
  article?: {
    title: string;
    subtitle: string;
    excerpt: string;
    media?: {
      type: string;
      preview: string;
    };
  };
  /**
   * @maxItems 500
   */
  comments: {
    id: string;
    author: {
      id: string;
      name: string;
    };
    time: string;
    message: string;
  }[];
  version: number;
}

export type PostDraft = Pick<Post, 'author' | 'message' | 'time' | 'likedBy' | 'comments'> & Partial<Post>;

export type PostPatch = Pick<Post, 'id'> & Partial<Post>;

export interface Medium {
  id: string;
  type: 'photo' | 'video';
  title: string;
  date: string;
  preview: string;
  version: number;
}

export type MediumDraft = Pick<Medium, 'type' | 'title' | 'date' | 'preview'> & Partial<Medium>;

export type MediumPatch = Pick<Medium, 'id'> & Partial<Medium>;

export interface About extends ProfileDetails {
  id: string;
  version: number;
}

export type AboutDraft = Pick<About, 'general' | 'work' | 'contact' | 'groups'> & Partial<About>;

export type AboutPatch = Pick<About, 'id'> & Partial<About>;

export interface Options {
  /**
   * What the coming-soon page counts down to. Without it, the start of the next quarter.
   */
  launchAt?: string;
  /**
   * The most addresses that the coming-soon page stores.
   */
  maxSubscribers: number;
  /**
   * The currency of the plans.
   */
  currency: string;
  /**
   * The plans of the pricing pages. A name or a feature is a text, or a key under pricing.texts.
   *
   * @minItems 1
   */
  plans: {
    name: string;
    monthly: number;
    yearly: number;
    features: string[];
    featured?: boolean;
    url?: string;
  }[];
}

export interface Api {
  endpoints: {
    faq: { query: FaqQuery; body: undefined; reply: FaqReply };
    addFaq: { query: undefined; body: FaqDraft; reply: Faq };
    removeFaq: { query: undefined; body: OneRecord; reply: void };
    knowledgeBase: { query: undefined; body: undefined; reply: KnowledgeBaseReply };
    articles: { query: ArticlesQuery; body: undefined; reply: core.Page<Article> };
    article: { query: ArticleQuery; body: undefined; reply: Article };
    addArticle: { query: undefined; body: AddArticleBody; reply: Article };
    removeArticle: { query: undefined; body: OneRecord; reply: void };
    invoice: { query: InvoiceQuery; body: undefined; reply: InvoiceReply };
    addInvoice: { query: undefined; body: AddInvoiceBody; reply: Invoice };
    subscribe: { query: undefined; body: SubscribeBody; reply: void };
    subscribers: { query: SubscribersQuery; body: undefined; reply: core.Page<Subscriber> };
    timeline: { query: TimelineQuery; body: undefined; reply: TimelineReply };
    addPost: { query: undefined; body: AddPostBody; reply: OneRecord };
    removePost: { query: undefined; body: OneRecord; reply: void };
    restorePost: { query: undefined; body: OneRecord; reply: void };
    addComment: { query: undefined; body: AddCommentBody; reply: void };
    setLike: { query: undefined; body: SetLikeBody; reply: void };
    photosVideos: { query: undefined; body: undefined; reply: PhotosVideosReply };
    addMedium: { query: undefined; body: core.FileData; reply: Medium };
    mediumFile: { query: MediumFileQuery; body: undefined; reply: core.FileData };
    removeMedium: { query: undefined; body: OneRecord; reply: void };
    restoreMedium: { query: undefined; body: OneRecord; reply: void };
    about: { query: undefined; body: undefined; reply: AboutReply };
    saveAbout: { query: undefined; body: ProfileDetails; reply: void };
  };
  models: {
    faq: { record: Faq; draft: FaqDraft };
    article: { record: Article; draft: ArticleDraft };
    invoice: { record: Invoice; draft: InvoiceDraft };
    subscriber: { record: Subscriber; draft: SubscriberDraft };
    post: { record: Post; draft: PostDraft };
    medium: { record: Medium; draft: MediumDraft };
    about: { record: About; draft: AboutDraft };
  };
  options: Options;
}

export type Handler<Name extends keyof Api['endpoints']> = core.Handler<Api, Name>;
export type Seed = core.Seed<Api>;
