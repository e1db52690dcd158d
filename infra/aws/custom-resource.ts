import { Provider } from 'aws-cdk-lib/custom-resources';
import { Construct } from 'constructs';
import { type BundledFunction, logsAndRole } from './bundled-function';
import { suppressNagFindings } from './nag';

/** The service token by which a custom resource refers to its handler function. */
export function serviceTokenOf(scope: Construct, maker: BundledFunction) {
  const framework = new Construct(scope, 'Framework');
  const { logGroup, role } = logsAndRole(framework);
  const { serviceToken } = new Provider(framework, 'Provider', {
    onEventHandler: maker.lambda,
    frameworkOnEventRole: role,
    logGroup,
  });
  suppressNagFindings(framework, {
    IAM5: "CDK's provider may invoke any version of the one function that it fronts.",
    L1: "CDK chooses its provider's runtime.",
  });

  return serviceToken;
}
