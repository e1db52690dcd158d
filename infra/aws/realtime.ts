import { Stack } from 'aws-cdk-lib';
import { type CfnApi, WebSocketApi, WebSocketStage } from 'aws-cdk-lib/aws-apigatewayv2';
import { WebSocketLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { deployedName } from './bundled-function';
import { suppressNagFindings } from './nag';

const STAGE = 'hints';
const CONNECTIONS = `${STAGE}/POST/@connections/*`;

/** The WebSocket API that delivers invalidations. */
export class Realtime extends Construct {
  readonly #gateway: WebSocketApi;
  readonly origin: string;
  /** Where browsers connect. */
  readonly url: string;
  /** Where functions post to a connection. */
  readonly endpoint: string;
  readonly connectionsArn: string;
  /** The connections ARN as cdk-nag writes it. */
  readonly connectionsFinding: string;

  constructor(scope: Construct, id: string) {
    super(scope, id);
    this.#gateway = new WebSocketApi(this, 'Gateway', { apiName: deployedName(this, 'realtime') });
    const stage = new WebSocketStage(this, 'Stage', {
      webSocketApi: this.#gateway,
      stageName: STAGE,
      autoDeploy: true,
    });
    suppressNagFindings(stage, {
      APIG1: 'Access logs of a WebSocket API need a role for the whole account, which a stack must not own.',
    });

    const stack = Stack.of(this);
    const host = `${this.#gateway.apiId}.execute-api.${stack.region}.${stack.urlSuffix}`;
    this.origin = `wss://${host}`;
    this.url = `${this.origin}/${STAGE}`;
    this.endpoint = `https://${host}/${STAGE}`;
    this.connectionsArn = stack.formatArn({
      service: 'execute-api',
      resource: this.#gateway.apiId,
      resourceName: CONNECTIONS,
    });
    const apiId = stack.getLogicalId(this.#gateway.node.defaultChild as CfnApi);
    this.connectionsFinding = `arn:${stack.partition}:execute-api:${stack.region}:<AWS::AccountId>:<${apiId}>/${CONNECTIONS}`;
  }

  /** No `$disconnect` route: API Gateway does not guarantee it, so a closed socket is detected on send. */
  routeTo(lambda: IFunction) {
    for (const key of ['$connect', '$default']) {
      // CDK permits an integration for only the first route that uses it.
      const route = this.#gateway.addRoute(key, {
        integration: new WebSocketLambdaIntegration(key.slice(1), lambda),
      });
      suppressNagFindings(route, {
        APIG4: 'The function checks the token and the session before it accepts a connection.',
      });
    }
  }
}
