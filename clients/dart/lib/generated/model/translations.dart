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

class Translations {
  /// Returns a new [Translations] instance.
  Translations({
    required this.en,
    required this.de,
  });

  /// In English.
  String en;

  /// In German.
  String de;

  @override
  bool operator ==(Object other) => identical(this, other) || other is Translations &&
    other.en == en &&
    other.de == de;

  @override
  int get hashCode =>
    // ignore: unnecessary_parenthesis
    (en.hashCode) +
    (de.hashCode);

  @override
  String toString() => 'Translations[en=$en, de=$de]';

  Map<String, dynamic> toJson() {
    final json = <String, dynamic>{};
      json[r'en'] = this.en;
      json[r'de'] = this.de;
    return json;
  }

  /// Returns a new [Translations] instance and imports its values from
  /// [value] if it's a [Map], null otherwise.
  // ignore: prefer_constructors_over_static_methods
  static Translations? fromJson(dynamic value) {
    if (value is Map) {
      final json = value.cast<String, dynamic>();

      // Ensure that the map contains the required keys.
      // Note 1: the values aren't checked for validity beyond being non-null.
      // Note 2: this code is stripped in release mode!
      assert(() {
        assert(json.containsKey(r'en'), 'Required key "Translations[en]" is missing from JSON.');
        assert(json[r'en'] != null, 'Required key "Translations[en]" has a null value in JSON.');
        assert(json.containsKey(r'de'), 'Required key "Translations[de]" is missing from JSON.');
        assert(json[r'de'] != null, 'Required key "Translations[de]" has a null value in JSON.');
        return true;
      }());

      return Translations(
        en: mapValueOfType<String>(json, r'en')!,
        de: mapValueOfType<String>(json, r'de')!,
      );
    }
    return null;
  }

  static List<Translations> listFromJson(dynamic json, {bool growable = false,}) {
    final result = <Translations>[];
    if (json is List && json.isNotEmpty) {
      for (final row in json) {
        final value = Translations.fromJson(row);
        if (value != null) {
          result.add(value);
        }
      }
    }
    return result.toList(growable: growable);
  }

  static Map<String, Translations> mapFromJson(dynamic json) {
    final map = <String, Translations>{};
    if (json is Map && json.isNotEmpty) {
      json = json.cast<String, dynamic>(); // ignore: parameter_assignments
      for (final entry in json.entries) {
        final value = Translations.fromJson(entry.value);
        if (value != null) {
          map[entry.key] = value;
        }
      }
    }
    return map;
  }

  // maps a json object with a list of Translations-objects as value to a dart map
  static Map<String, List<Translations>> mapListFromJson(dynamic json, {bool growable = false,}) {
    final map = <String, List<Translations>>{};
    if (json is Map && json.isNotEmpty) {
      // ignore: parameter_assignments
      json = json.cast<String, dynamic>();
      for (final entry in json.entries) {
        map[entry.key] = Translations.listFromJson(entry.value, growable: growable,);
      }
    }
    return map;
  }

  /// The list of required keys that must be present in a JSON.
  static const requiredKeys = <String>{
    'en',
    'de',
  };
}
