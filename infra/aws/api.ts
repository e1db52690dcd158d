import { AccessLogFormat } from 'aws-cdk-lib/aws-apigateway';
import { HttpApi, type HttpMethod, LogGroupLogDestination } from 'aws-cdk-lib/aws-apigatewayv2';
import { HttpLambdaIntegration } from 'aws-cdk-lib/aws-apigatewayv2-integrations';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import { Construct } from 'constructs';
import { GATEWAY_ROUTES } from '../routes';
import { deployedName } from './bundled-function';
import { logsOf } from './logs';
import { suppressNagFindings } from './nag';

/** Logs no personal data: no IP address, query or header. */
const ACCESS_LOG = {
  requestId: '$context.requestId',
  method: '$context.httpMethod',
  route: '$context.routeKey',
  status: '$context.status',
  milliseconds: '$context.responseLatency',
  error: '$context.integrationErrorMessage',
};

export class Api extends Construct {
  readonly #gateway: HttpApi;
  readonly id: string;
  readonly domainName: string;

  constructor(scope: Construct, id: string) {
    super(scope, id);
    this.#gateway = new HttpApi(this, 'Gateway', {
      apiName: deployedName(this, 'api'),
      createDefaultStage: false,
    });
    this.#gateway.addStage('Stage', {
      autoDeploy: true,
      accessLogSettings: {
        destination: new LogGroupLogDestination(logsOf(this)),
        format: AccessLogFormat.custom(JSON.stringify(ACCESS_LOG)),
      },
    });
    const { region, urlSuffix } = this.#gateway.stack;
    this.id = this.#gateway.apiId;
    this.domainName = `${this.id}.execute-api.${region}.${urlSuffix}`;
  }

  /** Adds the routes that the manifest assigns to a function. */
  routeTo(name: string, lambda: IFunction) {
    // One permission for all its routes, since a function's policy holds only 20 KB.
    const integration = new HttpLambdaIntegration(name, lambda, { scopePermissionToRoute: false });
    const routes = GATEWAY_ROUTES.filter(({ functionName }) => functionName === name).flatMap(
      ({ method, path }) => this.#gateway.addRoutes({ path, methods: [method as HttpMethod], integration }),
    );
    for (const route of routes) {
      suppressNagFindings(route, {
        APIG4: "The function checks each operation's token, session and role, which an authorizer could not.",
      });
    }
  }
}
