import { useNavigate } from 'react-router-dom';
import { useNavigationState } from '@/lib/navigation';

/** The open menu is an entry in the history, so that the back button closes it and leaves the page alone. */
export function useSideMenu() {
  const navigate = useNavigate();
  function open() {
    // While the next page loads, the router still has the previous location, which the menu would return to.
    const { pathname, search, hash } = location;
    const { usr: state } = history.state as { usr?: object };
    void navigate({ pathname, search, hash }, { state: { ...state, sideMenu: true } });
  }
  return {
    isOpen: !!useNavigationState<{ sideMenu: boolean }>().sideMenu,
    open,
    close: () => void navigate(-1),
  };
}
