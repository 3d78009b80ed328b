export const STOPPING = new Error('The server is stopping.');

/** What a task is given to store the outcome of a mail that a stop has waited for. */
const AFTER_MAIL = 2000;

/** Ends one attempt early: at its time limit, or because the server stops. */
export class Cutoff extends AbortController {
  private readonly mails = new Set<Promise<unknown>>();
  private isStopping = false;

  async mailing<Result>(send: () => Promise<Result>): Promise<Result> {
    this.signal.throwIfAborted();
    if (this.isStopping) throw STOPPING;
    const mail = send();
    this.mails.add(mail);
    return mail.finally(() => this.mails.delete(mail));
  }

  /** Mail under way is waited for, or it might go out twice. */
  stop(): void {
    this.isStopping = true;
    if (this.mails.size === 0) this.abort(STOPPING);
    else void Promise.allSettled(this.mails).then(() => setTimeout(() => this.abort(STOPPING), AFTER_MAIL));
  }
}
