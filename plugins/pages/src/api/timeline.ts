import { ApiError, newId, unlessMissing, type Caller } from '@dashloom/core/api';
import type { Handler, Post, Poster } from './generated';

const MOST_ACTIVITIES = 8;

const authorOf = ({ id, name }: Caller): Post['author'] => ({ id, name });
const mayRemove = (user: Caller, { author }: Post): boolean =>
  author.id === user.id || user.role.includes('admin');

function assertMayRemove(user: Caller, post: Post): void {
  if (!mayRemove(user, post))
    throw new ApiError(403, 'forbidden', 'Only its author or an admin may do this to a post.');
}

export const timeline: Handler<'timeline'> = async ({
  store,
  people,
  user,
  query: { limit = 10, offset },
}) => {
  const stored = await store.post.find({ sort: '-time,-$created', limit, offset });
  const accounts = new Map<string, Poster>();
  for (const id of new Set(
    stored.flatMap((post) => [post, ...post.comments].map(({ author }) => author.id)),
  )) {
    const person = await unlessMissing(people.get(id));
    if (person) accounts.set(id, { id, name: person.name, avatar: person.avatar });
  }
  // An author who has no account keeps the name that they wrote under.
  const posterOf = ({ id, name }: Post['author']): Poster => accounts.get(id) ?? { id, name, avatar: '' };

  const posts = stored.map((post) => ({
    id: post.id,
    user: posterOf(post.author),
    message: post.message,
    time: post.time,
    type: post.article ? ('article' as const) : ('post' as const),
    like: post.likedBy.length,
    share: 0,
    liked: post.likedBy.includes(user.id),
    removable: mayRemove(user, post),
    media: post.media,
    article: post.article,
    comments: post.comments.map(({ author, ...comment }) => ({ ...comment, user: posterOf(author) })),
  }));
  const activities = posts
    .flatMap((post) => [
      { ...post, kind: 'posted' as const },
      ...post.comments.map((comment) => ({ ...comment, kind: 'commented' as const })),
    ])
    .toSorted((a, b) => b.time.localeCompare(a.time))
    .slice(0, MOST_ACTIVITIES)
    .map((entry) => ({
      id: entry.id,
      user: entry.user,
      message: entry.message,
      kind: entry.kind,
      time: entry.time,
    }));
  return { activities, posts, total: await store.post.count({}) };
};

export const addPost: Handler<'addPost'> = async ({ store, user, body, now }) => {
  const { id } = await store.post.insert({
    author: authorOf(user),
    message: body.message.trim(),
    time: now.toISOString(),
    likedBy: [],
    comments: [],
  });
  return { id };
};

export const removePost: Handler<'removePost'> = async ({ store, user, body }) => {
  assertMayRemove(user, await store.post.get(body.id));
  await store.post.remove(body.id);
};

export const restorePost: Handler<'restorePost'> = async ({ store, user, body }) => {
  // A removed post cannot be read. A refusal takes the restoring back.
  await store.post.restore(body.id);
  assertMayRemove(user, await store.post.get(body.id));
};

export const addComment: Handler<'addComment'> = async ({ store, user, body, now }) => {
  const { id, comments } = await store.post.get(body.postId);
  const comment = {
    id: newId(),
    author: authorOf(user),
    time: now.toISOString(),
    message: body.message.trim(),
  };
  await store.post.update(id, { comments: [...comments, comment] });
};

export const setLike: Handler<'setLike'> = async ({ store, user, body }) => {
  const { id, likedBy } = await store.post.get(body.postId);
  const others = likedBy.filter((liker) => liker !== user.id);
  await store.post.update(id, { likedBy: body.liked ? [...others, user.id] : others });
};
