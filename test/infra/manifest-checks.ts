import { beforeAll, describe, expect, it } from 'vitest';
import { FUNCTIONS, LONG_TASK_FUNCTION, settingsOf } from '#infra/functions';
import { transcode } from '#infra/grants';
import { GATEWAY_ROUTES } from '#infra/routes';
import { text } from './synth';

/** Compares a template's functions, policies, routes and triggers with the manifest. `table` matches its ARN. */
export function checkAgainstManifest(synthesised, { table, switchedOff = [] }) {
  let stack;
  beforeAll(() => (stack = synthesised()));

  const nameOf = (reference) => stack.follow(reference).FunctionName.replace('academy-test-', '');
  const lambdaOf = (name) =>
    stack.all('Lambda::Function').find((each) => each.FunctionName === `academy-test-${name}`);
  const having = (field) => FUNCTIONS.filter((spec) => spec[field]);

  /** One entry for each action on each resource. */
  const allowedTo = (role) =>
    [
      ...(role.Policies ?? []),
      ...stack.all('IAM::Policy').filter(({ Roles }) => Roles.some(({ Ref }) => Ref === role.id)),
    ]
      .flatMap(({ PolicyDocument }) => PolicyDocument.Statement)
      .flatMap(({ Action, Resource, Condition }) =>
        [Action]
          .flat()
          .flatMap((action) => [Resource].flat().map((on) => ({ action, on: text(on), Condition }))),
      );

  const REACH = {
    table: () => new RegExp(`${table}(/index/\\w+)?$`),
    files: ({ prefix }) => new RegExp(`^<DataFiles\\w+\\.Arn>(/${prefix}\\*)?$`),
    parameter: ({ name }) => new RegExp(`:parameter/academy/test/${name}$`),
    mailSender: () => /^\*$/,
    mailAccount: () => /^\*$/,
    smsSender: () => /^\*$/,
    sockets: () => /:execute-api:.*:<RealtimeGateway\w+>\/hints\/POST\/@connections\/\*$/,
    transcoder: () => /^\*$/,
    userPool: () => /^<AuthPool\w+\.Arn>$/,
    longTaskFunction: () => new RegExp(`:function:academy-test-${LONG_TASK_FUNCTION}$`),
  };

  const wantedBy = (grants) =>
    grants
      .filter(({ resource }) => !switchedOff.includes(resource.kind))
      .flatMap(({ actions, resource }) =>
        actions.map((action) => ({ action, reach: REACH[resource.kind](resource) })),
      );

  /** What comes with running, with a trigger or with a grant, and is not listed in the manifest. */
  function impliedBy({ grants, onEvents, onNewItems }) {
    return [
      [true, /^logs:/, /Logs\w+\.Arn>$/],
      [onNewItems, /^dynamodb:/, /StreamArn>$|\/restored\/stream\//],
      [onNewItems, /^dynamodb:ListStreams$/, /^\*$/],
      [onNewItems || onEvents, /^sqs:(Send|Get)/, /Failures/],
      [grants.includes(transcode), /^iam:PassRole$/, /^<TranscodeRole/],
      [grants.includes(transcode), /^s3:GetObject$/, /\/uploads\/\*$/],
    ].filter(([applies]) => applies);
  }

  describe.each(FUNCTIONS)('the $name function', (spec) => {
    it('runs on Node 24 and arm64, with its settings and no others', () => {
      const lambda = lambdaOf(spec.name);

      expect(lambda).toMatchObject({ Runtime: 'nodejs24.x', Architectures: ['arm64'] });
      expect(lambda.ReservedConcurrentExecutions).toBeUndefined();
      expect(Object.keys(lambda.Environment?.Variables ?? {}).toSorted()).toEqual(
        settingsOf(spec).toSorted(),
      );
    });

    it('may do all that it is granted and nothing more', () => {
      const role = stack.follow(lambdaOf(spec.name).Role);
      const [allowed, wanted] = [allowedTo(role), wantedBy(spec.grants)];
      const meets = (have, want) => have.action === want.action && want.reach.test(have.on);
      const isImplied = (have) =>
        impliedBy(spec).some(([, action, on]) => action.test(have.action) && on.test(have.on));

      expect(role.ManagedPolicyArns).toBeUndefined();
      expect(wanted.filter((want) => !allowed.some((have) => meets(have, want)))).toEqual([]);
      expect(allowed.filter((have) => !isImplied(have) && !wanted.some((want) => meets(have, want)))).toEqual(
        [],
      );
    });
  });

  describe('grants', () => {
    it('narrow a listing to the prefix', () => {
      const allowed = allowedTo(stack.follow(lambdaOf(LONG_TASK_FUNCTION).Role));
      const conditions = allowed
        .filter(({ action }) => action === 's3:ListBucket')
        .map(({ Condition }) => Condition);

      expect(conditions).toContainEqual({ StringLike: { 's3:prefix': 'search/*' } });
      expect(conditions).not.toContain(undefined);
    });

    it('let mail go only from the configured address', () => {
      const conditions = allowedTo(stack.follow(lambdaOf(LONG_TASK_FUNCTION).Role))
        .filter(({ action }) => action.startsWith('ses:Send'))
        .map(({ Condition }) => Condition);
      const fromUs = { StringEquals: { 'ses:FromAddress': 'hello@example.com' } };

      expect(conditions).toEqual(switchedOff.includes('mailSender') ? [] : [fromUs, fromUs]);
    });

    it('let a transcoding job read uploads and write what it makes', () => {
      const role = stack.follow(stack.template.Outputs.TranscodeRoleArn.Value);
      const prefixes = (wanted) =>
        allowedTo(role)
          .flatMap(({ action, on }) => (action === wanted ? on.split('/')[1] : []))
          .toSorted((a, b) => a.localeCompare(b));

      expect(role.AssumeRolePolicyDocument.Statement[0].Principal.Service).toBe('mediaconvert.amazonaws.com');
      expect(prefixes('s3:GetObject')).toEqual(['uploads']);
      expect(prefixes('s3:PutObject')).toEqual(['media', 'poster', 'uploads']);
    });
  });

  describe('what invokes the functions', () => {
    const isSocket = (route) => route.RouteKey.startsWith('$');

    it('is the WebSocket API, for connections and their messages', () => {
      const routes = stack.all('ApiGatewayV2::Route').filter(isSocket);
      const integrations = routes.map(({ Target }) => stack.follow(Target['Fn::Join'][1][1]));

      expect(routes.map(({ RouteKey }) => RouteKey)).toEqual(['$connect', '$default']);
      for (const { IntegrationUri } of integrations)
        expect(text(IntegrationUri)).toMatch(/<Functionsrealtime/);
    });

    it("is the gateway, by the local cloud's routes and with one permission a function", () => {
      const routes = stack
        .all('ApiGatewayV2::Route')
        .filter((route) => !isSocket(route))
        .map(({ RouteKey, Target }) => {
          const integration = stack.follow(Target['Fn::Join'][1][1]);
          return `${RouteKey} ${nameOf(integration.IntegrationUri)} ${integration.PayloadFormatVersion}`;
        });
      const permitted = stack
        .all('Lambda::Permission')
        .filter(({ Principal }) => Principal === 'apigateway.amazonaws.com')
        .map(({ FunctionName }) => nameOf(FunctionName));

      expect(routes.toSorted()).toEqual(
        GATEWAY_ROUTES.map(
          ({ method, path, functionName }) => `${method} ${path} ${functionName} 2.0`,
        ).toSorted(),
      );
      expect(permitted.filter((name) => name !== 'realtime')).toEqual(
        FUNCTIONS.filter(({ api, pages }) => api ?? pages).map(({ name }) => name),
      );
    });

    it('is the pool, for its triggers', () => {
      const wired = Object.entries(stack.only('Cognito::UserPool').LambdaConfig);
      const declared = having('poolTriggers').flatMap(({ name, poolTriggers }) =>
        poolTriggers.map((each) => [each.toLowerCase(), name]),
      );

      expect(
        Object.fromEntries(wired.map(([trigger, to]) => [trigger.toLowerCase(), nameOf(to.LambdaArn ?? to)])),
      ).toEqual(Object.fromEntries(declared));
    });

    it('is the stream, for new items of one type, with no record able to block it', () => {
      const mappings = stack.all('Lambda::EventSourceMapping');
      const read = mappings.map((each) => [
        nameOf(each.FunctionName),
        JSON.parse(each.FilterCriteria.Filters[0].Pattern),
      ]);

      expect(read).toEqual(
        having('onNewItems').map(({ name, onNewItems }) => [
          name,
          { eventName: ['INSERT'], dynamodb: { NewImage: { type: { S: [onNewItems] } } } },
        ]),
      );
      // DynamoDB throttles a third reader of a shard.
      expect(mappings.length).toBeLessThanOrEqual(2);
      for (const { MaximumRetryAttempts, DestinationConfig } of mappings) {
        expect(MaximumRetryAttempts).toBe(3);
        expect(stack.follow(DestinationConfig.OnFailure.Destination).resource.Type).toBe('AWS::SQS::Queue');
      }
    });

    it('is EventBridge, for schedules and events', () => {
      const rules = stack.all('Events::Rule').map((rule) => ({ ...rule, name: nameOf(rule.Targets[0].Arn) }));
      const ruled = (field) => rules.filter((rule) => rule[field]).map((rule) => [rule.name, rule[field]]);
      const minutesIn = (rate) =>
        Number(/\d+/.exec(rate)[0]) * { m: 1, h: 60, d: 1440 }[/ (\w)/.exec(rate)[1]];

      expect(ruled('ScheduleExpression').map(([name, rate]) => [name, minutesIn(rate)])).toEqual(
        having('everyMinutes').map(({ name, everyMinutes }) => [name, everyMinutes]),
      );
      expect(ruled('EventPattern')).toEqual(
        having('onEvents').map(({ name, onEvents }) => [
          name,
          { source: onEvents.sources, 'detail-type': onEvents.detailTypes },
        ]),
      );
    });
  });
}
