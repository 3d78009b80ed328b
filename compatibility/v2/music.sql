create table artist (id integer primary key, name text not null);
create table album (id integer primary key, title text not null, artist_id integer references artist (id));
