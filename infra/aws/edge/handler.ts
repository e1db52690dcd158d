import {
  CloudFormationClient,
  CreateStackCommand,
  DeleteStackCommand,
  DescribeStackEventsCommand,
  DescribeStacksCommand,
  waitUntilStackCreateComplete,
  waitUntilStackDeleteComplete,
} from '@aws-sdk/client-cloudformation';
import type { CdkCustomResourceEvent, CdkCustomResourceResponse } from 'aws-lambda';
import { lambda, sdkClient } from '#functions/platform/runtime';
import { EDGE_REGION, type EdgeProperties, MAX_WAIT_SECONDS } from './constants';

const cloudFormation = sdkClient('cloudformation', CloudFormationClient, { region: EDGE_REGION });

const waiterOptions = () => ({
  client: cloudFormation(),
  maxWaitTime: MAX_WAIT_SECONDS,
  minDelay: 5,
  maxDelay: 15,
});

async function create(StackName: string, TemplateBody: string) {
  await cloudFormation().send(new CreateStackCommand({ StackName, TemplateBody }));
  try {
    await waitUntilStackCreateComplete(waiterOptions(), { StackName });
  } catch {
    const { StackEvents = [] } = await cloudFormation().send(new DescribeStackEventsCommand({ StackName }));
    const reason = StackEvents.findLast(
      ({ ResourceStatus }) => ResourceStatus === 'CREATE_FAILED',
    )?.ResourceStatusReason;
    // CloudFormation never learns the id of a resource that failed to create, so clean it up here.
    await cloudFormation().send(new DeleteStackCommand({ StackName }));
    throw new Error(
      `${StackName} in ${EDGE_REGION} failed: ${reason ?? "it took too long. Do the domain's name servers point at its hosted zone?"}`,
    );
  }
  const { Stacks } = await cloudFormation().send(new DescribeStacksCommand({ StackName }));
  return Stacks?.[0]?.Outputs?.[0]?.OutputValue;
}

async function handleEvent(
  event: CdkCustomResourceEvent<EdgeProperties>,
): Promise<CdkCustomResourceResponse> {
  const { NamePrefix, Template } = event.ResourceProperties;
  if (event.RequestType === 'Delete') {
    const StackName = event.PhysicalResourceId;
    if (!StackName.startsWith(NamePrefix)) return {};
    await cloudFormation().send(new DeleteStackCommand({ StackName }));
    await waitUntilStackDeleteComplete(waiterOptions(), { StackName });
    return {};
  }
  // An update creates a new stack. The old one is deleted later, once CloudFront no longer uses it.
  const PhysicalResourceId = NamePrefix + event.RequestId.slice(0, 8);
  return { PhysicalResourceId, Data: { Arn: await create(PhysicalResourceId, Template) } };
}

/** Manages a small stack in us-east-1, the only region for CloudFront's certificates and firewalls. */
export const handler = lambda(handleEvent);
