// MySQL and MariaDB. One statement can lift a session's read-only mode, so the account itself must be unable to write.
import { randomUUID } from "node:crypto";
import type { Socket } from "node:net";
import type { Connection, FieldPacket, RowDataPacket } from "mysql2";
import { type Engine, onOverflow, type Reading, type Rows } from "./engine.ts";

const KILL_MS = 2000;
const PRIVILEGE = "(USAGE|SHOW VIEW|SELECT( \\((`[^`]+`(, )?)+\\))?)";
/** A line of SHOW GRANTS. The grant of a role does not match, since what the role holds may not be shown. */
const READING_GRANT = new RegExp(`^(REVOKE |GRANT ${PRIVILEGE}(, ${PRIVILEGE})* ON (?!.* WITH GRANT OPTION))`, "s");

const socketOf = (connection: Connection): Socket => (connection as Connection & { stream: Socket }).stream;

/** The connection lasts until `signal` aborts. */
async function connect(url: string, signal: AbortSignal): Promise<Connection> {
  const { default: driver } = await import("mysql2");
  signal.throwIfAborted();
  const connection = driver.createConnection({
    uri: url,
    // As flags, because the URL's query would override `multipleStatements: false`.
    flags: ["-MULTI_STATEMENTS", "-LOCAL_FILES"],
    rowsAsArray: true,
    supportBigNumbers: true,
    dateStrings: true,
    jsonStrings: true,
  });
  // The call in progress gets the error too.
  connection.on("error", () => {});
  signal.addEventListener("abort", () => socketOf(connection).destroy(new Error("The query was stopped.")));
  return connection;
}

async function firstColumn(connection: Connection, sql: string): Promise<string[]> {
  const [rows] = await connection.promise().query<RowDataPacket[][]>(sql);
  return rows.map(([value]) => String(value));
}

async function restrict(connection: Connection, { rowLimit, timeoutMs }: Reading): Promise<void> {
  const grants = await firstColumn(connection, "show grants");
  // The line is not quoted in the error, because it may hold the password's hash.
  if (!grants.every((grant) => READING_GRANT.test(grant)))
    throw new Error("This account has a role, or more than SELECT and SHOW VIEW. Use one that can only SELECT.");
  const [version] = await firstColumn(connection, "select version()");
  const timeLimit = version?.includes("MariaDB")
    ? `max_statement_time = ${timeoutMs / 1000}`
    : `max_execution_time = ${Math.ceil(timeoutMs)}`;
  const session = connection.promise();
  await session.query(`set session ${timeLimit}, sql_select_limit = ${rowLimit}`);
  await session.query("set session transaction read only");
  // An XA transaction refuses what commits implicitly, such as SET PASSWORD, which needs no privilege.
  await session.query(`xa start '${randomUUID()}'`);
}

/** `isRunning` says that the server has not finished the statement. */
function collect(connection: Connection, { sql, values, rowLimit }: Reading): Promise<Rows & { isRunning: boolean }> {
  const result: Rows = { columns: [], rows: [], overflowed: false };
  return new Promise((resolve, reject) => {
    const stop = (isRunning: boolean): void => resolve({ ...result, rows: [...result.rows], isRunning });
    onOverflow(socketOf(connection), () => {
      result.overflowed = true;
      stop(true);
    });
    connection.on("error", reject);
    const query = values.length > 0 ? connection.execute(sql, values) : connection.query(sql);
    query.on("fields", (fields: FieldPacket[] | undefined) => {
      if (!fields || result.columns.length > 0)
        reject(new Error("Only a statement that reads one set of rows is allowed."));
      else result.columns = fields.map(({ name }) => name);
    });
    query.on("result", (row) => {
      if (Array.isArray(row) && result.rows.push(row) > rowLimit) stop(true);
    });
    query.on("error", reject).on("end", () => stop(false));
  });
}

/** The server does not notice a hang-up while it computes, and a statement can set its own time limit. */
async function kill(url: string, { threadId }: Connection): Promise<void> {
  const connection = await connect(url, AbortSignal.timeout(KILL_MS));
  await connection
    .promise()
    .query(`kill ${threadId}`)
    .finally(() => connection.end());
}

async function read(reading: Reading): Promise<Rows> {
  const connection = await connect(reading.url, reading.signal);
  let isRunning = false;
  try {
    await restrict(connection, reading);
    isRunning = true;
    const result = await collect(connection, reading);
    isRunning = result.isRunning;
    return result;
  } finally {
    if (isRunning) {
      socketOf(connection).destroy();
      // It fails if the session has already gone.
      await kill(reading.url, connection).catch(() => {});
    } else connection.end(() => {});
  }
}

export const mysql: Engine = {
  dialect: "MySQL",
  tables: `select table_name as name, if(table_type = 'VIEW', 'view', 'table') as type
    from information_schema.tables where table_schema = database() order by 1`,
  columnsOf: (table) => ({
    sql: `select column_name as name, column_type as type, is_nullable as nullable, column_default as \`default\`,
        if(column_key = 'PRI', 'YES', 'NO') as primary_key
      from information_schema.columns where table_schema = database() and table_name = ? order by ordinal_position`,
    values: [table],
  }),
  read,
};
