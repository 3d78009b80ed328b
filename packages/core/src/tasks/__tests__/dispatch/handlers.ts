import { ApiError } from '@dashloom/core/api';

/** Does in one call whatever its body lists. */
export async function run({
  store,
  tasks,
  mailer,
  body: { states = [], task, at, key, mail, fails, ...payload },
}) {
  const { id } = states.length > 0 ? await store.parcel.insert({ name: 'Crate' }) : {};
  for (const state of states) await store.parcel.update(id, { state, price: 7 });
  if (task) await tasks.enqueue(task, payload, { at: at && new Date(at), key });
  if (mail)
    mailer.send({
      to: mail,
      subject: 'Hello',
      text: '',
      attachments: [{ name: 'a.txt', type: 'text/plain', bytes: Uint8Array.of(65) }],
    });
  if (fails) throw new ApiError(400, 'refused', 'Refused.');
}
