// The part of package:collection that the client uses.

class DeepCollectionEquality {
  const DeepCollectionEquality();

  bool equals(Object? a, Object? b) => switch ((a, b)) {
        (List a, List b) => a.length == b.length && a.indexed.every((item) => equals(item.$2, b[item.$1])),
        (Map a, Map b) => a.length == b.length && a.keys.every((key) => equals(a[key], b[key])),
        _ => a == b,
      };
}
