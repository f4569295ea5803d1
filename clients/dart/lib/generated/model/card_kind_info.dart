// Generated from openapi/openapi.json by clients/generate.py. Do not edit.
//
// AUTO-GENERATED FILE, DO NOT MODIFY!
//
// @dart=2.18

// ignore_for_file: unused_element, unused_import
// ignore_for_file: always_put_required_named_parameters_first
// ignore_for_file: constant_identifier_names
// ignore_for_file: lines_longer_than_80_chars

part of dicehall.api;

class CardKindInfo {
  /// Returns a new [CardKindInfo] instance.
  CardKindInfo({
    required this.kind,
    required this.name,
    this.color,
    this.effectText,
  });

  /// The kind.
  CardKind kind;

  /// Its name.
  Translations name;

  /// Its color, if it has one.
  CardColor? color;

  /// What it does, if it does more than score.
  Translations? effectText;

  @override
  bool operator ==(Object other) => identical(this, other) || other is CardKindInfo &&
    other.kind == kind &&
    other.name == name &&
    other.color == color &&
    other.effectText == effectText;

  @override
  int get hashCode =>
    // ignore: unnecessary_parenthesis
    (kind.hashCode) +
    (name.hashCode) +
    (color == null ? 0 : color!.hashCode) +
    (effectText == null ? 0 : effectText!.hashCode);

  @override
  String toString() => 'CardKindInfo[kind=$kind, name=$name, color=$color, effectText=$effectText]';

  Map<String, dynamic> toJson() {
    final json = <String, dynamic>{};
      json[r'kind'] = this.kind;
      json[r'name'] = this.name;
    if (this.color != null) {
      json[r'color'] = this.color;
    }
    if (this.effectText != null) {
      json[r'effect_text'] = this.effectText;
    }
    return json;
  }

  /// Returns a new [CardKindInfo] instance and imports its values from
  /// [value] if it's a [Map], null otherwise.
  // ignore: prefer_constructors_over_static_methods
  static CardKindInfo? fromJson(dynamic value) {
    if (value is Map) {
      final json = value.cast<String, dynamic>();

      // Ensure that the map contains the required keys.
      // Note 1: the values aren't checked for validity beyond being non-null.
      // Note 2: this code is stripped in release mode!
      assert(() {
        assert(json.containsKey(r'kind'), 'Required key "CardKindInfo[kind]" is missing from JSON.');
        assert(json[r'kind'] != null, 'Required key "CardKindInfo[kind]" has a null value in JSON.');
        assert(json.containsKey(r'name'), 'Required key "CardKindInfo[name]" is missing from JSON.');
        assert(json[r'name'] != null, 'Required key "CardKindInfo[name]" has a null value in JSON.');
        return true;
      }());

      return CardKindInfo(
        kind: CardKind.fromJson(json[r'kind'])!,
        name: Translations.fromJson(json[r'name'])!,
        color: CardColor.fromJson(json[r'color']),
        effectText: Translations.fromJson(json[r'effect_text']),
      );
    }
    return null;
  }

  static List<CardKindInfo> listFromJson(dynamic json, {bool growable = false,}) {
    final result = <CardKindInfo>[];
    if (json is List && json.isNotEmpty) {
      for (final row in json) {
        final value = CardKindInfo.fromJson(row);
        if (value != null) {
          result.add(value);
        }
      }
    }
    return result.toList(growable: growable);
  }

  static Map<String, CardKindInfo> mapFromJson(dynamic json) {
    final map = <String, CardKindInfo>{};
    if (json is Map && json.isNotEmpty) {
      json = json.cast<String, dynamic>(); // ignore: parameter_assignments
      for (final entry in json.entries) {
        final value = CardKindInfo.fromJson(entry.value);
        if (value != null) {
          map[entry.key] = value;
        }
      }
    }
    return map;
  }

  // maps a json object with a list of CardKindInfo-objects as value to a dart map
  static Map<String, List<CardKindInfo>> mapListFromJson(dynamic json, {bool growable = false,}) {
    final map = <String, List<CardKindInfo>>{};
    if (json is Map && json.isNotEmpty) {
      // ignore: parameter_assignments
      json = json.cast<String, dynamic>();
      for (final entry in json.entries) {
        map[entry.key] = CardKindInfo.listFromJson(entry.value, growable: growable,);
      }
    }
    return map;
  }

  /// The list of required keys that must be present in a JSON.
  static const requiredKeys = <String>{
    'kind',
    'name',
  };
}
