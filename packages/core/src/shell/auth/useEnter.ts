import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { useRuntime } from '../../client/Runtime';
import type { Grant, Refusal } from '../../services/generated';
import { acceptGrant, JWT } from '../runtime/jwtProvider';

/** Signs in with what a call has granted and goes home, or throws its refusal. */
export function useEnter(): (reply: Grant | Refusal, messageKey: string) => void {
  const { t } = useTranslation();
  const { app, session, notify } = useRuntime();
  const navigate = useNavigate();
  return (reply, messageKey) => {
    const granted = acceptGrant(app.id, reply);
    // This takes the link's token out of the history too.
    void navigate('/', { replace: true, flushSync: true });
    session.send({ type: 'SET_USER', session: { ...granted, provider: JWT } });
    notify({ message: t(messageKey), variant: 'success' });
  };
}
