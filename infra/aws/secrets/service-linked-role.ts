import { CreateServiceLinkedRoleCommand, IAMClient, InvalidInputException } from '@aws-sdk/client-iam';
import type { CdkCustomResourceEvent } from 'aws-lambda';
import { sdkClient } from '#functions/platform/runtime';

const iam = sdkClient('iam', IAMClient);

export interface ServiceRoleProperties {
  AWSServiceName: string;
}

/** An account has one such role per service, and other stages may use it, so it is never deleted. */
export async function handleServiceRoleEvent(event: CdkCustomResourceEvent<ServiceRoleProperties>) {
  const { AWSServiceName } = event.ResourceProperties;
  if (event.RequestType === 'Delete') return { PhysicalResourceId: event.PhysicalResourceId };
  try {
    await iam().send(new CreateServiceLinkedRoleCommand({ AWSServiceName }));
  } catch (error) {
    if (!(error instanceof InvalidInputException && error.message.includes('has been taken'))) throw error;
  }
  return { PhysicalResourceId: AWSServiceName };
}
