import type { Event } from './generated';
import { isBrief } from './spanOf';

export default (event: Omit<Event, 'isBrief'>): Event => ({ ...event, isBrief: isBrief(event) });
