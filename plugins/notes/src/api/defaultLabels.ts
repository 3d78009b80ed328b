/** The names that every user starts with, by id and handle. The screens translate them until they are changed. */
export const defaultLabels: Record<string, string> = {
  family: 'Family',
  work: 'Work',
  todos: 'To-dos',
  prior: 'Priority',
  personal: 'Personal',
  friends: 'Friends',
};
