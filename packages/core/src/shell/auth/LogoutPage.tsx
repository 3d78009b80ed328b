import { useEffect, type ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useRuntime } from '../../client/Runtime';
import { useUser } from '../../client/useSession';

export default function LogoutPage(): ReactNode {
  const { session } = useRuntime();
  useEffect(() => session.send({ type: 'SIGN_OUT' }), [session]);
  return !useUser() && <Navigate replace to="/" />;
}
