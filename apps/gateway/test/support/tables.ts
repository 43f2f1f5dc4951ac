// Every row that a gateway has stored, by table.
export function tablesOf(shop) {
  const names = shop.databaseUrl
    ? "select table_name as name from information_schema.tables where table_schema = current_schema()"
    : "select name from sqlite_master where type = 'table' and sql not like 'create virtual%'";
  return Object.fromEntries(shop.query(names).map(({ name }) => [name, shop.query(`select * from "${name}"`)]));
}
