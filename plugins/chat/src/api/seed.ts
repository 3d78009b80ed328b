import { append, readUpTo } from './conversations';
import type { Seed, Status } from './generated';

export const defaults: Seed = {
  async perUser({ store, user }) {
    await store.profile.insert({ id: user.id });
  },
};

const MINUTE = 60_000;
const DAY = 24 * 60;

interface Colleague {
  name: string;
  status: Status;
  mood: string;
  unread?: number;
  /** Each exchange ends so many minutes ago. A line that starts with ">" is the user's. */
  exchanges?: [minutesAgo: number, ...lines: string[]][];
}

const colleagues: Record<string, Colleague> = {
  'sample-ines': {
    name: 'Inês Carvalho',
    status: 'online',
    mood: 'Polishing the checkout flow',
    unread: 2,
    exchanges: [
      [
        DAY + 40,
        'Do you have ten minutes for the address step?',
        '>Sure. What did the tests show?',
        'Four of six people missed the postcode lookup on a phone.',
        '>Could it sit above the street field?',
        '>Then it is the first thing they meet.',
        'I like that. I will try it tonight.',
      ],
      [6, 'Moved it up, and all six found it this time!', 'Can you look before the release review?'],
    ],
  },
  'sample-tariq': {
    name: 'Tariq Mansour',
    status: 'do-not-disturb',
    mood: 'On call until Friday',
    unread: 1,
    exchanges: [
      [
        3 * DAY,
        '>Two customers got the same invoice twice. Is that us?',
        'Yes, a retried webhook. I am on it.',
      ],
      [50, 'The invoice fix is on staging. No duplicates in 2,000 retries.'],
    ],
  },
  'sample-defne': {
    name: 'Defne Yıldız',
    status: 'away',
    mood: 'At the venue, back at three',
    exchanges: [
      [
        190,
        'The room in İzmir is booked. It seats 40.',
        '>Is there a projector?',
        'Two, and a terrace for lunch.',
        '>Harika, teşekkürler!',
      ],
    ],
  },
  'sample-kenji': {
    name: 'Kenji Watanabe',
    status: 'online',
    mood: '',
    exchanges: [
      [
        DAY + 200,
        '>How is the beta doing in the warehouse?',
        'Scanning is quicker, but the buttons are small for gloves.',
        '>Noted. We will make them bigger in the next build.',
      ],
    ],
  },
  'sample-maren': {
    name: 'Maren Solberg',
    status: 'offline',
    mood: 'Hiking until Monday',
    exchanges: [
      [5 * DAY, '>Is the travel budget approved?', 'Signed this morning. Keep the receipts, please.'],
    ],
  },
  'sample-lucia': { name: 'Lucía Herrera', status: 'online', mood: 'Ask me about the new help centre' },
  'sample-owen': { name: 'Owen Gallagher', status: 'away', mood: '' },
};

/** The past conversations are with sample people only, so that no words are put in another account's mouth. */
export const samples: Seed = {
  async once({ store }) {
    for (const [id, { name, status, mood }] of Object.entries(colleagues)) {
      await store.samplePerson.insert({ id, name });
      await store.profile.insert({ id, status, mood });
    }
  },
  async perUser(context) {
    const { store, user, now } = context;
    for (const [id, { name, unread = 0, exchanges }] of Object.entries(colleagues)) {
      if (!exchanges) continue;
      let chat = await store.chat.insert({ members: [user.id, id] });
      for (const [minutesAgo, ...lines] of exchanges) {
        for (const [index, line] of lines.entries()) {
          ({ chat } = await append(context, chat, {
            sender: line.startsWith('>') ? user : { id, name },
            message: line.replace(/^>/, ''),
            time: new Date(now.getTime() - (minutesAgo + lines.length - 1 - index) * MINUTE),
          }));
        }
      }
      await readUpTo(context, chat, chat.messageCount - unread);
    }
  },
};
