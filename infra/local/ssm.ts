import { SECOND } from '#shared/time';
import type { AccountQuotas } from './account';
import { jsonService, ServiceError } from './services';
import type { KeyValueStore } from './state';

function readLimiter(account: AccountQuotas) {
  let recent: number[] = [];
  return () => {
    const time = performance.now();
    recent = recent.filter((at) => at > time - SECOND);
    if (recent.length >= account.parameterReadsPerSecond)
      throw new ServiceError('ThrottlingException', 'Rate exceeded');
    recent.push(time);
  };
}

export function ssmService(parameters: KeyValueStore<string>, account: AccountQuotas) {
  const countRead = readLimiter(account);
  return jsonService({
    async GetParameters({ Names }: { Names: string[] }) {
      countRead();
      const all = await Promise.all(Names.map(async (Name) => ({ Name, Value: await parameters.get(Name) })));
      return {
        Parameters: all.filter(({ Value }) => Value !== undefined),
        InvalidParameters: all.filter(({ Value }) => Value === undefined).map(({ Name }) => Name),
      };
    },

    async GetParameter({ Name }: { Name: string }) {
      countRead();
      const Value = await parameters.get(Name);
      if (Value === undefined) throw new ServiceError('ParameterNotFound', Name);
      return { Parameter: { Name, Value } };
    },

    async PutParameter({ Name, Value, Overwrite }: { Name: string; Value: string; Overwrite?: boolean }) {
      if (Buffer.byteLength(Value) > 4096 || /\{\{.*\}\}/s.test(Value))
        throw new ServiceError('ValidationException', 'The value is too long, or nests another parameter.');
      if (!Overwrite && (await parameters.get(Name))) throw new ServiceError('ParameterAlreadyExists', Name);
      await parameters.put(Name, Value);
      return {};
    },
  });
}
