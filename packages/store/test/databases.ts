// A database of its own for each test: on the server in TEST_DATABASE_URL if that is set, and otherwise SQLite.
import { execFile, execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { openPostgres, openSqlite } from "../src/index.ts";

export const TEST_DATABASE_URL = process.env.TEST_DATABASE_URL || undefined;

const PSQL_FLAGS = ["--no-psqlrc", "--quiet", "--tuples-only", "--no-align", "--set=ON_ERROR_STOP=1"];

/** Runs SQL, and returns what it prints. */
export function psql(url, sql) {
  const options = { input: sql, encoding: "utf8", stdio: "pipe", maxBuffer: Infinity };
  return execFileSync("psql", [...PSQL_FLAGS, url], options);
}

const freshName = () => `tillgate_test_${randomUUID().replaceAll("-", "")}`;

function runAfterTest(sql) {
  onTestFinished(async () => {
    await promisify(execFile)("psql", [...PSQL_FLAGS, "--command", sql, TEST_DATABASE_URL]);
  });
}

/** The URL of an empty schema, which lasts as long as the test. Its name is also that of its connections. */
export function freshPostgresUrl() {
  const name = freshName();
  psql(TEST_DATABASE_URL, `create schema ${name}`);
  runAfterTest(`drop schema if exists ${name} cascade`);
  const url = new URL(TEST_DATABASE_URL);
  url.searchParams.set("options", `-csearch_path=${name}`);
  url.searchParams.set("application_name", name);
  return url.href;
}

export const schemaOf = (url) => new URL(url).searchParams.get("application_name");

/** The URL of a whole empty database, which takes far longer to make and to drop. */
export function freshPostgresDatabaseUrl() {
  const name = freshName();
  psql(TEST_DATABASE_URL, `create database ${name}`);
  runAfterTest(`drop database ${name} (force)`);
  return Object.assign(new URL(TEST_DATABASE_URL), { pathname: name }).href;
}

export async function connected(opening) {
  const database = await opening;
  onTestFinished(() => database.destroy());
  return database;
}

export function freshSqlite() {
  const folder = mkdtempSync(join(tmpdir(), "tillgate-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return connected(openSqlite(join(folder, "test.db")));
}

export const freshDatabase = () => (TEST_DATABASE_URL ? connected(openPostgres(freshPostgresUrl())) : freshSqlite());
