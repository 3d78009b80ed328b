import { assign, fromPromise, setup } from 'xstate';
import { ApiError } from '../api/ApiError';
import type { AuthProvider, Session, UserData } from './AuthProvider';
import { restoreSession, type SessionEffects, type SessionReport } from './restoreSession';

export interface Attempt {
  success: boolean;
  error?: Error;
}

interface SessionContext {
  effects: SessionEffects;
  /** Absent for a guest. */
  session?: Session;
  login: Attempt;
  register: Attempt;
  /** Whether the last session ended because the user asked, here or in another tab. */
  endedOnRequest: boolean;
}

interface Submission {
  type: 'SIGN_IN' | 'REGISTER';
  provider: string;
  values: Record<string, string>;
}

type SubmitInput = Submission & SessionEffects & { onAbandoned: (provider: string) => void };

export type SessionEvent =
  | Submission
  /** A provider has accepted a submission that was no longer awaited. */
  | { type: 'ACCEPTED_LATE'; provider: string }
  | { type: 'SET_USER'; session: Session }
  | { type: 'UPDATE_USER_DATA'; data: UserData }
  /** The backend answered 401 to a call that carried this user's token. */
  | { type: 'TOKEN_REFUSED'; userId: string }
  | { type: 'SIGN_OUT' | 'REMOVE_USER' | 'CLEAR_ERRORS' }
  /** Timers stand still while a device sleeps, so expiry is also checked when the tab is used again. */
  | { type: 'WAKE' }
  /** Another tab has signed in as someone else. */
  | { type: 'RECHECK' };

const LONGEST_TIMER = 2 ** 31 - 1;
/** Hashing a password, and loading the backend's code first, take longer than checking a token. */
const SUBMIT_PATIENCE = 3;
const untried: Attempt = { success: false };
const unanswered: Attempt = {
  success: false,
  error: new ApiError(0, 'network', 'The sign-in provider did not answer in time.'),
};

const providerOf = ({ effects, session }: SessionContext): AuthProvider | undefined =>
  effects.providers[session?.provider ?? ''];

const submitInput = (
  { effects }: SessionContext,
  event: SessionEvent,
  machine: { send: (event: SessionEvent) => void },
): SubmitInput => ({
  ...effects,
  ...(event as Submission),
  onAbandoned: (provider) => machine.send({ type: 'ACCEPTED_LATE', provider }),
});

/** The statechart of signing in and out, for inspection. Plugins use `useUser` and `useSession`. */
export const sessionMachine = setup({
  types: { context: {} as SessionContext, events: {} as SessionEvent, input: {} as SessionEffects },
  actors: {
    restore: fromPromise<Session | undefined, SessionEffects>(({ input, signal }) =>
      restoreSession({
        ...input,
        // A check that has been overtaken runs on, but what it finds no longer holds.
        report(report) {
          if (!signal.aborted) input.report(report);
        },
      }),
    ),
    submit: fromPromise<Session, SubmitInput>(
      async ({ input: { type, provider: id, providers, values, onAbandoned }, signal }) => {
        const provider = providers[id];
        if (!provider) throw new Error(`"${id}" is not a sign-in provider.`);
        const session = await (type === 'SIGN_IN' ? provider.signIn(values) : provider.register(values));
        if (signal.aborted) onAbandoned(id);
        return { ...session, provider: id };
      },
    ),
    signOut: fromPromise<void, SessionContext>(async ({ input }) =>
      providerOf(input)?.signOut(input.endedOnRequest),
    ),
  },
  guards: {
    hasExpired: ({ context }) => (context.session?.expiresAt ?? 0) <= Date.now(),
  },
  delays: {
    untilExpiry: ({ context }) => Math.min((context.session?.expiresAt ?? 0) - Date.now(), LONGEST_TIMER),
    providerTimeout: ({ context }) => context.effects.timeout,
    submitTimeout: ({ context }) => context.effects.timeout * SUBMIT_PATIENCE,
  },
  actions: {
    report: ({ context }, kind: SessionReport['kind']) =>
      context.effects.report({ kind, provider: context.session?.provider ?? '' }),
    saveUserData: ({ context }, data: UserData) => {
      const { effects, session } = context;
      if (!session) return;
      providerOf(context)
        ?.saveUserData(data, session)
        .then(
          () => effects.report({ kind: 'saved', provider: session.provider }),
          (error: unknown) => effects.report({ kind: 'saveFailed', provider: session.provider, error }),
        );
    },
  },
}).createMachine({
  id: 'session',
  context: ({ input }) => ({ effects: input, login: untried, register: untried, endedOnRequest: false }),
  initial: 'checking',
  on: {
    RECHECK: { target: '.checking' },
    SET_USER: { target: '.signedIn', actions: assign({ session: ({ event }) => event.session }) },
  },
  states: {
    checking: {
      entry: assign({ session: undefined }),
      on: { REMOVE_USER: { target: 'guest', actions: assign({ endedOnRequest: true }) } },
      invoke: {
        id: 'restore',
        src: 'restore',
        input: ({ context }) => context.effects,
        onDone: [
          {
            guard: ({ event }) => !!event.output,
            target: 'signedIn',
            actions: assign({ session: ({ event }) => event.output }),
          },
          { target: 'guest' },
        ],
      },
    },

    guest: {
      entry: assign({ session: undefined, login: untried, register: untried }),
      initial: 'idle',
      on: {
        // The provider has kept that session, and the next visit would be signed in after being told it failed.
        ACCEPTED_LATE: {
          actions: ({ context, event }) =>
            void context.effects.providers[event.provider]?.signOut().catch(() => undefined),
        },
      },
      states: {
        idle: {
          on: {
            SIGN_IN: 'signingIn',
            REGISTER: 'registering',
            CLEAR_ERRORS: { actions: assign({ login: untried, register: untried }) },
          },
        },
        signingIn: {
          after: { submitTimeout: { target: 'idle', actions: assign({ login: unanswered }) } },
          invoke: {
            id: 'signIn',
            src: 'submit',
            input: ({ context, event, self }) => submitInput(context, event, self),
            onDone: {
              target: '#session.signedIn',
              actions: assign(({ event }) => ({ session: event.output, login: { success: true } })),
            },
            onError: {
              target: 'idle',
              actions: assign(({ event }) => ({ login: { success: false, error: event.error as Error } })),
            },
          },
        },
        registering: {
          after: { submitTimeout: { target: 'idle', actions: assign({ register: unanswered }) } },
          invoke: {
            id: 'register',
            src: 'submit',
            input: ({ context, event, self }) => submitInput(context, event, self),
            onDone: {
              target: '#session.signedIn',
              actions: assign(({ event }) => ({ session: event.output, register: { success: true } })),
            },
            onError: {
              target: 'idle',
              actions: assign(({ event }) => ({ register: { success: false, error: event.error as Error } })),
            },
          },
        },
      },
    },

    signedIn: {
      entry: assign({ endedOnRequest: false }),
      after: {
        untilExpiry: [
          { guard: 'hasExpired', target: 'signingOut', actions: { type: 'report', params: 'expired' } },
          { target: 'signedIn', reenter: true },
        ],
      },
      on: {
        WAKE: { guard: 'hasExpired', target: 'signingOut', actions: { type: 'report', params: 'expired' } },
        TOKEN_REFUSED: {
          guard: ({ context, event }) => event.userId === context.session?.user.uuid,
          target: 'signingOut',
          actions: { type: 'report', params: 'refused' },
        },
        SIGN_OUT: { target: 'signingOut', actions: assign({ endedOnRequest: true }) },
        REMOVE_USER: { target: 'guest', actions: assign({ endedOnRequest: true }) },
        UPDATE_USER_DATA: {
          actions: [
            assign(({ context: { session }, event }) => ({
              session: session && {
                ...session,
                user: { ...session.user, data: { ...session.user.data, ...event.data } },
              },
            })),
            { type: 'saveUserData', params: ({ event }) => event.data },
          ],
        },
      },
    },

    signingOut: {
      invoke: {
        id: 'signOut',
        src: 'signOut',
        input: ({ context }) => context,
        onDone: 'guest',
        onError: 'guest',
      },
      after: { providerTimeout: 'guest' },
    },
  },
});
