import { useLocation, useNavigate } from 'react-router-dom';
import { useRuntime } from '../client/Runtime';

export type ChangeParams = (
  changes: Record<string, string | undefined>,
  options?: { replace?: boolean },
) => void;

/** The query string, and a way to change some of it. An empty value removes its parameter. */
export function useAddressParams(): [URLSearchParams, ChangeParams] {
  const { search } = useLocation();
  const { publicPath } = useRuntime().app;
  const navigate = useNavigate();
  const change: ChangeParams = (changes, options) => {
    // The last change may be in the address and not yet rendered.
    const params = new URLSearchParams(location.search);
    const pathname = location.pathname.slice(publicPath.length - 1);
    for (const [name, value] of Object.entries(changes)) {
      if (value) params.set(name, value);
      else params.delete(name);
    }
    void navigate({ pathname, search: params.toString(), hash: location.hash }, options);
  };
  return [new URLSearchParams(search), change];
}
