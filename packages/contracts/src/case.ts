// A suite is a list of cases, so that any test runner, or none, can run it.

export interface ContractCase<Fixture> {
  name: string;
  /** Why the case does not apply to this fixture, if it does not. `run` would then pass without testing anything. */
  skip?(fixture: Fixture): string | undefined;
  /** Rejects with what the implementation did wrong. */
  run(fixture: Fixture): Promise<void>;
}

export function atOnce<Result>(count: number, work: (index: number) => Promise<Result>): Promise<Result[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => work(index)));
}
