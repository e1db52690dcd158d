import { Component, type ReactNode } from 'react';
import { LoadError } from '@/ui/load-error';

interface Props {
  /** A change of this, such as going to another page, clears the failure. */
  resetKey: string;
  children: ReactNode;
}

interface State {
  failed: boolean;
  resetKey?: string;
}

/** The usual cause is a page's code failing to download, which only loading the site again can mend. */
export class CrashGuard extends Component<Props, State> {
  override state: State = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  static getDerivedStateFromProps = ({ resetKey }: Props, state: State) =>
    resetKey === state.resetKey ? null : { failed: false, resetKey };

  override render() {
    return this.state.failed ? (
      <LoadError what="this page" onRetry={() => location.reload()} />
    ) : (
      this.props.children
    );
  }
}
