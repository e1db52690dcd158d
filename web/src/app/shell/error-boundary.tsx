import { Component, type ReactNode } from 'react';
import { t } from '#shared/text/messages';
import { LoadError } from '@/ui/load-error';

interface Props {
  /** Changing this key, as by going to another page, clears the error. */
  resetKey: string;
  children: ReactNode;
}

interface State {
  failed: boolean;
  resetKey?: string;
}

/** The usual cause is a failed download of a page's code, which only a reload can fix. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  static getDerivedStateFromProps = ({ resetKey }: Props, state: State) =>
    resetKey === state.resetKey ? null : { failed: false, resetKey };

  override render() {
    return this.state.failed ? (
      <LoadError what={t('this page')} onRetry={() => location.reload()} />
    ) : (
      this.props.children
    );
  }
}
