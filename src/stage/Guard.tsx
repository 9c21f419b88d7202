import { Component, Suspense, type ReactNode } from 'react';
import { failure, messageOf } from '../core/error';

interface GuardProps {
  /** What to call the page's content in an error. */
  what: string;
  /** What to call the widget. @default 'pond' */
  widget?: string;
  /** Content that has failed is tried again when this changes. */
  attempt: unknown;
  report(error: Error): void;
  children: ReactNode;
}

interface GuardState {
  attempt?: unknown;
  hasFailed: boolean;
}

/** Holds the page's own React content, so that neither its errors nor its waits reach the widget or the page. */
export class Guard extends Component<GuardProps, GuardState> {
  override state: GuardState = { hasFailed: false };
  /** A report may render the page, which is another attempt. So one in a row of failures is enough. */
  private isReported = false;
  /** It has failed, and React has yet to take it away. */
  private isFailing = false;

  static getDerivedStateFromProps({ attempt }: GuardProps, state: GuardState): GuardState | null {
    return attempt === state.attempt ? null : { attempt, hasFailed: false };
  }

  static getDerivedStateFromError(): GuardState {
    return { hasFailed: true };
  }

  override componentDidUpdate(): void {
    this.isFailing = false;
  }

  override componentDidCatch(cause: unknown): void {
    if (this.isReported) return;
    this.isReported = true;
    const { what, widget = 'pond' } = this.props;
    const message = `${what} failed, so the ${widget} goes on without it: ${messageOf(cause)}`;
    this.props.report(failure('contentFailed', message, cause));
  }

  /** For what the content throws outside a render. */
  readonly fail = (cause: unknown): void => {
    this.isFailing = true;
    this.setState({ hasFailed: true });
    this.componentDidCatch(cause);
  };

  /** The content has been seen to work, so its next failure is news. */
  readonly succeed = (): void => {
    if (!this.state.hasFailed && !this.isFailing) this.isReported = false;
  };

  override render(): ReactNode {
    return this.state.hasFailed ? null : <Suspense fallback={null}>{this.props.children}</Suspense>;
  }
}
