import type { Runtime } from '#functions/platform/runtime';
import type { WebConfig } from '#shared/config';
import type { AccountQuotas } from './account';
import type { CloudAddress } from './addresses';
import type { Clock } from './clock';
import type { Cognito } from './cognito';
import type { FaultPlan } from './dynamodb/service';
import type { Inbox } from './inbox';
import type { FunctionHost } from './lambda';
import type { People } from './people';
import type { Sandbox } from './razorpay/sandbox';
import type { EmulatorState } from './state';

/** The parts of a running local cloud. */
export interface Cloud {
  account: AccountQuotas;
  address: CloudAddress;
  clock: Clock;
  cognito: Cognito;
  databaseFaults: { plan?: FaultPlan };
  functions: FunctionHost;
  inbox: Inbox;
  mediaPublicKey: string;
  /** Runs product code with every setting and every permission, like an operator's own credentials. */
  operator: Runtime;
  people: People;
  /** Absent when Razorpay's own test mode is used, or payments are off. */
  razorpay?: Sandbox;
  state: EmulatorState;
  webConfig: WebConfig;
}
