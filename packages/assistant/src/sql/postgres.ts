// PostgreSQL: a cursor in a read-only transaction that is never committed.
import type { Client } from "pg";
import { type Engine, onOverflow, type Reading, type Rows } from "./engine.ts";

/** Powers that a read-only transaction does not curb. A query can take on any role of which its account is a member. */
const POWERFUL_ROLES = `
  select rolname from pg_catalog.pg_roles
  where pg_has_role(session_user, oid, 'member') and (
    rolsuper or rolreplication
    or rolname in ('pg_execute_server_program', 'pg_write_server_files', 'pg_read_server_files', 'pg_signal_backend')
    or has_function_privilege(oid, 'pg_catalog.lo_export(oid, text)', 'execute'))
  order by rolname <> session_user limit 1`;

const [BOOL, INT8, INT2, INT4, FLOAT4, FLOAT8] = [16, 20, 21, 23, 700, 701];

/** Any other type keeps the server's text: parsing would round the numbers in JSON, and move dates to our time zone. */
const PARSERS: Record<number, (text: string) => unknown> = {
  [BOOL]: (text) => text === "t",
  [INT2]: Number,
  [INT4]: Number,
  [INT8]: BigInt,
  [FLOAT4]: Number,
  [FLOAT8]: Number,
};

async function openCursor(client: Client, { sql, values, timeoutMs }: Reading): Promise<void> {
  await client.query(`begin read only; set local statement_timeout = ${Math.ceil(timeoutMs)}`);
  const [role] = (await client.query(POWERFUL_ROLES)).rows;
  if (role) {
    throw new Error(
      `This account can act outside a read-only transaction, as the role ${role.rolname}. Use one that can only SELECT.`,
    );
  }
  // The extended protocol takes one statement, and a cursor only a query: no COMMIT, SET, COPY, DO or writing WITH.
  const declaration = { text: `declare answer no scroll cursor for ${sql}`, values, queryMode: "extended" };
  await client.query(declaration);
}

async function read(reading: Reading): Promise<Rows> {
  const { url, rowLimit, signal } = reading;
  const { default: pg } = await import("pg");
  signal.throwIfAborted();
  const client = new pg.Client({
    connectionString: url,
    fallback_application_name: "tillgate-sql",
    types: { getTypeParser: (type: number) => PARSERS[type] ?? String },
  });
  // The call in progress gets the error too.
  client.on("error", () => {});
  const hangUp = (): void => void client.connection.stream.destroy();
  signal.addEventListener("abort", hangUp);
  const result: Rows = { columns: [], rows: [], overflowed: false };
  try {
    await client.connect();
    await openCursor(client, reading);
    // Before the first row, this gives only the columns.
    result.columns = (await client.query("fetch 0 from answer")).fields.map(({ name }) => name);
    onOverflow(client.connection.stream, () => {
      result.overflowed = true;
      hangUp();
    });
    const fetching = { text: `fetch ${rowLimit} from answer`, rowMode: "array" };
    await new Promise((resolve, reject) => {
      const query = client.query(new pg.Query(fetching));
      query.on("row", (row) => result.rows.push(row));
      query.on("error", reject).on("end", resolve);
    });
  } catch (error) {
    if (!result.overflowed) throw error;
  } finally {
    await client.end();
  }
  return result;
}

export const postgres: Engine = {
  dialect: "PostgreSQL",
  tables: `select c.oid::regclass::text as name, case when relkind in ('v', 'm') then 'view' else 'table' end as type
    from pg_class c join pg_namespace n on n.oid = relnamespace
    where relkind in ('r', 'p', 'f', 'v', 'm') and not relispartition and nspname !~ '^(pg_|information_schema$)'
      and has_schema_privilege(n.oid, 'usage') and has_any_column_privilege(c.oid, 'select')
    order by 1`,
  columnsOf: (table) => ({
    sql: `select attname as name, format_type(atttypid, atttypmod) as type,
        case when attnotnull then 'NO' else 'YES' end as nullable, pg_get_expr(adbin, adrelid) as "default",
        case when attnum = any(indkey) then 'YES' else 'NO' end as primary_key
      from pg_attribute
        left join pg_attrdef on adrelid = attrelid and adnum = attnum
        left join pg_index on indrelid = attrelid and indisprimary
      where attrelid = to_regclass($1) and attnum > 0 and not attisdropped
        and has_column_privilege(attrelid, attnum, 'select')
      order by attnum`,
    values: [table],
  }),
  read,
};
