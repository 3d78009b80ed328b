import { ApiError, unlessMissing } from '../api/ApiError';
import type { MailMessage } from '../api/Mailer';
import type { TaskHandler } from '../api/tasks';
import type { Api } from '../endpoints/generated';

/** Whether a link could be sent is noted on its account, for admins to see. */
const mailLink: TaskHandler<Api, { message: MailMessage; accountId?: string }> = async ({
  payload: { message, accountId },
  mailer,
  transaction,
}) => {
  const { error: mailError = '', isTemporary } = await mailer.sendNow(message);
  await transaction(async ({ store }) => {
    const account = accountId === undefined ? undefined : await unlessMissing(store.account.get(accountId));
    if (account && account.mailError !== mailError) await store.account.update(account.id, { mailError });
  });
  if (mailError) throw new ApiError(isTemporary ? 503 : 400, 'mailRefused', mailError);
};

export default mailLink;
