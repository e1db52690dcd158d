import { Validations } from 'aws-cdk-lib';
import type { IConstruct } from 'constructs';

/** Suppresses cdk-nag AwsSolutions findings, each with a reason, on this construct and its children. */
export function suppressNagFindings(scope: IConstruct, reasons: Record<string, string>) {
  for (const [rule, reason] of Object.entries(reasons)) {
    Validations.of(scope).acknowledge({ id: `AwsSolutions-${rule}`, reason });
  }
}
