import type { SettingName } from '#functions/platform/settings';
import type { OperationGroup } from '#shared/api/operation';
import type { Grant } from '../grants';

export type PoolTrigger =
  | 'preSignUp'
  | 'customMessage'
  | 'postConfirmation'
  | 'defineAuthChallenge'
  | 'createAuthChallenge'
  | 'verifyAuthChallengeResponse'
  | 'inboundFederation';

export interface FunctionSpec {
  /** The function's code is `functions/entries/<name>.ts`. */
  name: string;
  /** The API operations that are routed to the function. */
  api?: OperationGroup[];
  /** Gateway routes to the function that are not part of the API. */
  pages?: `/${string}`[];
  /** Handles the WebSocket API's connections and messages. */
  sockets?: true;
  poolTriggers?: PoolTrigger[];
  /** Invoked with the items of this `type` that are newly put in the table. */
  onNewItems?: string;
  /** Invoked with EventBridge events of these kinds. */
  onEvents?: { sources: string[]; detailTypes: string[] };
  everyMinutes?: number;
  grants: Grant[];
  /** Settings beyond those that `api` and the grants imply. */
  settings?: SettingName[];
  memoryMb?: number;
  timeoutSeconds?: number;
}

/** The grants and settings that an area's long tasks need on their worker. */
export type TaskNeeds = Required<Pick<FunctionSpec, 'grants' | 'settings'>>;
